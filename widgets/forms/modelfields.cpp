#include "forms/modelfields.h"

#include "forms/controls.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QSettings>

namespace mazewright {

ModelFields::ModelFields(QFormLayout *form, QObject *parent)
    : QObject(parent)
    , m_form(form)
    , m_kerf(addLength("kerf", tr("Kerf"), 0, ModelOptions().kerf))
    , m_wallHeight(addLength("wallHeight", tr("Wall height"), 0.1, ModelOptions().wallHeight))
    , m_base(addLength("base", tr("Base plate"), 0, ModelOptions().base))
{
    m_kerf->setToolTip(tr("The width of the cut. Outlines move out by half of it."));
    m_kerf->setSingleStep(0.05);
    m_base->setSpecialValueText(tr("None"));
}

QDoubleSpinBox *ModelFields::addLength(const QString &name, const QString &label, double least,
                                       double usual)
{
    QDoubleSpinBox *box = newLengthBox(name, least, 1000, 2, tr(" mm"));
    const QString key = "model/" + name;
    box->setValue(QSettings().value(key, usual).toDouble());
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, key](double value) {
        QSettings().setValue(key, value);
        emit edited();
    });
    m_form->addRow(label, box);
    return box;
}

void ModelFields::showFor(const Format &format, Plotter plotter)
{
    showRow(m_form, m_kerf, format.takes.testFlag(Format::Kerf) || plotter == Plotter::Outlines);
    showRow(m_form, m_wallHeight, format.takes.testFlag(Format::Heights));
    showRow(m_form, m_base, format.takes.testFlag(Format::Heights));
}

ModelOptions ModelFields::options() const
{
    return {.kerf = m_kerf->isHidden() ? 0 : m_kerf->value(),
            .wallHeight = m_wallHeight->value(),
            .base = m_base->value()};
}

} // namespace mazewright
