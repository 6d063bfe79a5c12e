#include "forms/optionsform.h"

#include "forms/controls.h"

#include <QDoubleSpinBox>
#include <QFormLayout>

#include <utility>

namespace mazewright {

OptionsForm::OptionsForm(QFormLayout *form)
    : QObject(form)
    , m_form(form)
    , m_firstRow(form->rowCount())
{}

void OptionsForm::show(const std::vector<Option> &options, const OptionTexts &values)
{
    if (std::exchange(m_options, &options) != &options) {
        for (QWidget *field : std::exchange(m_fields, {}))
            m_form->removeRow(field);
        for (const Option &option : options) {
            m_fields.push_back(createField(option));
            m_form->insertRow(m_firstRow + int(m_fields.size()) - 1, toQString(option.name),
                              m_fields.back());
        }
    } else if (values == this->values()) {
        return;
    }

    const QSignalBlocker blocker(this);
    for (std::size_t index = 0; index < options.size(); ++index) {
        const auto given = values.find(options[index].id);
        const QString text = given == values.end() ? QString() : toQString(given->second);
        if (const auto *range = std::get_if<Option::Range>(&options[index].values)) {
            static_cast<QDoubleSpinBox *>(m_fields[index])
                ->setValue(text.isEmpty() ? range->standard : text.toDouble());
        } else {
            auto *box = static_cast<QComboBox *>(m_fields[index]);
            box->setCurrentIndex(std::max(0, box->findData(text)));
        }
    }
}

void OptionsForm::setShown(bool isShown)
{
    for (QWidget *field : m_fields)
        showRow(m_form, field, isShown);
}

OptionTexts OptionsForm::values() const
{
    OptionTexts values;
    for (std::size_t index = 0; index < m_fields.size(); ++index) {
        const Option &option = (*m_options)[index];
        if (const auto *range = std::get_if<Option::Range>(&option.values)) {
            const double value = static_cast<QDoubleSpinBox *>(m_fields[index])->value();
            if (value != range->standard)
                values.emplace(option.id, formatNumber(value));
        } else if (const auto *box = static_cast<QComboBox *>(m_fields[index]);
                   box->currentIndex() > 0) {
            values.emplace(option.id, box->currentData().toString().toStdString());
        }
    }
    return values;
}

QWidget *OptionsForm::createField(const Option &option) const
{
    if (const auto *choices = std::get_if<Option::Choices>(&option.values)) {
        QComboBox *box = newComboBox(toQString(option.id), *choices);
        connect(box, &QComboBox::currentIndexChanged, this, &OptionsForm::edited);
        return box;
    }
    const auto &range = std::get<Option::Range>(option.values);
    auto *box = new QDoubleSpinBox;
    box->setObjectName(toQString(option.id));
    box->setDecimals(range.whole ? 0 : 2);
    box->setSingleStep(range.whole ? 1 : 0.25);
    box->setRange(range.minimum, range.maximum);
    connect(box, &QDoubleSpinBox::valueChanged, this, &OptionsForm::edited);
    return box;
}

QString toHtml(const Explanation &explanation)
{
    const auto paragraph = [](const QString &heading, const Text &text) {
        return QString("<p style='margin: 0 0 5px 0'><b>%1</b> %2</p>")
            .arg(heading.toHtmlEscaped(), toQString(text).toHtmlEscaped());
    };
    return paragraph(OptionsForm::tr("Idea."), explanation.idea)
           + paragraph(OptionsForm::tr("Tendency."), explanation.bias)
           + paragraph(OptionsForm::tr("Cost."), explanation.cost)
           + paragraph(OptionsForm::tr("Guarantees."), explanation.guarantees)
           + (explanation.ties.isEmpty()
                  ? QString()
                  : paragraph(OptionsForm::tr("Ties."), verbatim(toSentence(explanation.ties))));
}

} // namespace mazewright
