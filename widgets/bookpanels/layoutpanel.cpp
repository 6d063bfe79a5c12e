#include "bookpanels/layoutpanel.h"

#include "book/fillsection.h"
#include "forms/controls.h"
#include "forms/dialoglayout.h"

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
namespace {

QDoubleSpinBox *newLengthBox(const QString &objectName, double least, double most, int decimals,
                             const QString &suffix = {})
{
    auto *box = new QDoubleSpinBox;
    box->setObjectName(objectName);
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setSuffix(suffix);
    return box;
}

QSizeF upright(QSizeF page)
{
    return page.width() > page.height() ? page.transposed() : page;
}

} // namespace

LayoutPanel::LayoutPanel(BookDocument &document, QWidget *parent)
    : BookPanel(document, parent)
    , m_font(new QFontComboBox)
    , m_page(newComboBox("pageSize"))
    , m_landscape(new QCheckBox(tr("Landscape")))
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

    m_font->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_font->setEditable(false);
    m_page->setEditable(true);
    m_page->setInsertPolicy(QComboBox::NoInsert);
    m_page->setCompleter(nullptr);
    m_page->setToolTip(tr("Pick a size, or type any, such as 170x240mm or 7.5x9.25in"));
    m_page->addItems({"A4", "Letter", "A5", "A3", "5x8in", "5.5x8.5in", "6x9in", "7x10in", "8x10in",
                      "8.25x8.25in", "8.5x8.5in"});
    m_leastLine->setSingleStep(0.25);
    for (const int count : PuzzlesPerPage)
        m_puzzles->addItem(tr("%1 a page").arg(count), count);
    for (const int count : SolutionsPerPage)
        m_solutions->addItem(count == 0 ? tr("None") : tr("%1 a page").arg(count), count);
    form->addRow(tr("Font"), m_font);
    form->addRow(tr("Paper"), m_page);
    form->addRow(QString(), m_landscape);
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
    // A size that is half typed is no size, so this field waits for Return or for the focus to go.
    connect(m_page, &QComboBox::activated, this, &LayoutPanel::storeSoon);
    connect(m_page->lineEdit(), &QLineEdit::editingFinished, this, &LayoutPanel::storeSoon);
    connect(m_landscape, &QCheckBox::toggled, this, &LayoutPanel::storeSoon);
    for (const QComboBox *box : {m_puzzles, m_solutions})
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

    const QSizeF page = upright(layout.page);
    m_page->setEditText(QString("%1x%2mm").arg(page.width()).arg(page.height()));
    for (int index = 0; index < m_page->count(); ++index) {
        if (parsePageSize(m_page->itemText(index)) == page) {
            m_page->setCurrentIndex(index);
            m_page->setEditText(m_page->itemText(index));
        }
    }
    m_landscape->setChecked(layout.page != page);
    for (const auto &[box, value] :
         {std::pair(m_margin, layout.margin), std::pair(m_leastLine, layout.leastLinePoints)}) {
        if (box->value() != value)
            box->setValue(value);
    }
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
    layout.margin = m_margin->value();
    layout.leastLinePoints = m_leastLine->value();
    layout.puzzlesPerPage = m_puzzles->currentData().toInt();
    layout.solutionsPerPage = m_solutions->currentData().toInt();
    for (std::size_t index = 0; index < m_switches.size(); ++index)
        layout.*layoutSwitches()[index].value = m_switches[index]->isChecked();

    if (layout.printOnDemand && !document().book().layout.printOnDemand)
        layout.mirroredMargins = layout.copyrightPage = true;

    changeBook(this, document(), tr("Change Pages"),
               [layout, size = m_page->currentText(),
                isWide = m_landscape->isChecked()](Book &book, Progress &progress) {
                   const QSizeF typed = parsePageSize(size);
                   book.layout = layout;
                   book.layout.page = isWide ? upright(typed).transposed() : typed;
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
