#include "bookpanels/layoutpanel.h"

#include "base/error.h"
#include "book/fillsection.h"
#include "forms/controls.h"
#include "forms/dialoglayout.h"
#include "forms/paperchooser.h"
#include "prompts/messages.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFont>
#include <QFontComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace mazewright {
LayoutPanel::LayoutPanel(BookDocument &document, QWidget *parent)
    : BookPanel(document, parent)
    , m_font(new QFontComboBox)
    , m_paperKind(newComboBox("paper", paperKinds()))
    , m_margin(newLengthBox("margin", 0, 100, 1, tr(" mm")))
    , m_leastLine(newLengthBox("leastLine", 0.1, 10, 2, tr(" pt")))
    , m_puzzles(newComboBox("puzzlesPerPage"))
    , m_solutions(newComboBox("solutionsPerPage"))
{
    QFormLayout *form = newForm(this);
    const auto addText = [&](const QString &id, const QString &label, QString BookLayout::*text) {
        auto *field = new QLineEdit;
        field->setObjectName(id);
        form->addRow(label, field);
        m_texts.emplace_back(field, text);
        connect(field, &QLineEdit::textEdited, this, &LayoutPanel::storeSoon);
    };
    addText("bookTitle", tr("Title"), &BookLayout::title);
    addText("author", tr("Author"), &BookLayout::author);
    addText("copyright", tr("Copyright"), &BookLayout::copyright);
    addText("footer", tr("Footer"), &BookLayout::footer);

    m_font->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_font->setEditable(false);
    m_paperKind->setToolTip(
        tr("White and cream paper take black ink only, so themes print as line art"));
    m_leastLine->setSingleStep(0.25);
    for (const int count : PuzzlesPerPage)
        m_puzzles->addItem(tr("%1 a page").arg(count), count);
    for (const int count : SolutionsPerPage)
        m_solutions->addItem(count == 0 ? tr("None") : tr("%1 a page").arg(count), count);
    form->addRow(tr("Font"), m_font);
    m_page = new PaperChooser(form);
    form->addRow(tr("Paper"), m_paperKind);
    form->addRow(tr("Puzzles"), m_puzzles);
    form->addRow(tr("Solutions"), m_solutions);
    form->addRow(tr("Margins"), m_margin);
    form->addRow(tr("Least line"), m_leastLine);
    for (const LayoutSwitch &row : layoutSwitches()) {
        m_switches.push_back(new QCheckBox(toQString(row.name)));
        m_switches.back()->setObjectName(toQString(row.id));
        form->addRow(m_switches.back());
        connect(m_switches.back(), &QCheckBox::toggled, this, &LayoutPanel::storeSoon);
    }
    addText("nameLabel", tr("Word for Name"), &BookLayout::nameLabel);
    addText("dateLabel", tr("Word for Date"), &BookLayout::dateLabel);
    auto *rules = new QPushButton(tr("Printer's Rules…"));
    form->addRow(rules);

    connect(m_font, &QComboBox::activated, this, [this] {
        m_isFontChosen = true;
        storeSoon();
    });
    connect(m_page, &PaperChooser::edited, this, &LayoutPanel::storeSoon);
    for (const QComboBox *box : {m_paperKind, m_puzzles, m_solutions})
        connect(box, &QComboBox::currentIndexChanged, this, &LayoutPanel::storeSoon);
    for (const QDoubleSpinBox *box : {m_margin, m_leastLine})
        connect(box, &QDoubleSpinBox::valueChanged, this, &LayoutPanel::storeSoon);
    connect(rules, &QPushButton::clicked, this, &LayoutPanel::editRules);
    refresh();
}

void LayoutPanel::showBook(const Book &book)
{
    const BookLayout &layout = book.layout;
    for (const auto &[field, text] : m_texts) {
        if (field->text() != layout.*text)
            field->setText(layout.*text);
    }
    m_isFontChosen = false;
    m_font->setCurrentFont(layout.font.isEmpty() ? QFont() : QFont(layout.font));

    m_page->setPaper(layout.page);
    selectId(m_paperKind, idOf(paperKinds(), layout.paper));
    setQuietly(m_margin, layout.margin);
    setQuietly(m_leastLine, layout.leastLinePoints);
    m_puzzles->setCurrentIndex(m_puzzles->findData(layout.puzzlesPerPage));
    m_solutions->setCurrentIndex(m_solutions->findData(layout.solutionsPerPage));
    for (std::size_t index = 0; index < m_switches.size(); ++index)
        m_switches[index]->setChecked(layout.*layoutSwitches()[index].value);
}

void LayoutPanel::store()
{
    BookLayout layout = document().book().layout;
    for (const auto &[field, text] : m_texts)
        layout.*text = field->text();
    if (m_isFontChosen)
        layout.font = m_font->currentFont().family();
    layout.paper = paperKinds()[m_paperKind->currentIndex()].value;
    layout.margin = m_margin->value();
    layout.leastLinePoints = m_leastLine->value();
    layout.puzzlesPerPage = m_puzzles->currentData().toInt();
    layout.solutionsPerPage = m_solutions->currentData().toInt();
    for (std::size_t index = 0; index < m_switches.size(); ++index)
        layout.*layoutSwitches()[index].value = m_switches[index]->isChecked();

    if (layout.printOnDemand && !document().book().layout.printOnDemand)
        layout.mirroredMargins = layout.copyrightPage = true;

    try {
        layout.page = m_page->paper();
    } catch (const Error &error) {
        showError(this, tr("The book was left as it was."), toSentence(error.text()));
        return;
    }
    changeBook(this, document(), tr("Change Pages"), [layout](Book &book, Progress &progress) {
        book.layout = layout;
        fitToLayout(book, progress);
    });
}

void LayoutPanel::editRules()
{
    flush();
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Printer's Rules"));
    QFormLayout *form = newForm(&dialog);
    std::vector<QDoubleSpinBox *> fields;
    PrintRules rules = document().book().layout.rules;
    for (const PrintRule &rule : printRules()) {
        // The smaller a rule's range, the finer its values.
        fields.push_back(newLengthBox(toQString(rule.id), 0, rule.most,
                                      rule.most > 100 ? 0 : 2 + 5 * int(rule.most <= 1)));
        fields.back()->setValue(rules.*rule.value);
        form->addRow(toQString(rule.name), fields.back());
    }
    form->addRow(newDialogButtons(&dialog, tr("OK")));
    if (dialog.exec() != QDialog::Accepted)
        return;
    for (std::size_t index = 0; index < fields.size(); ++index)
        rules.*printRules()[index].value = fields[index]->value();
    changeBook(this, document(), tr("Change Rules"), [rules](Book &book, Progress &progress) {
        book.layout.rules = rules;
        fitToLayout(book, progress);
    });
}

} // namespace mazewright
