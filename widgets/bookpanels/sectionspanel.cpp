#include "bookpanels/sectionspanel.h"

#include "analysis/difficulty.h"
#include "book/fillsection.h"
#include "bookpanels/checklist.h"
#include "forms/controls.h"
#include "forms/lookeditor.h"
#include "outline/outline.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QListWidget>
#include <QSpinBox>

namespace mazewright {

SectionsPanel::SectionsPanel(BookDocument &document, QWidget *parent)
    : BookPanel(document, parent)
    , m_list(new QListWidget)
    , m_remove(new QPushButton(tr("Remove")))
    , m_settings(new QWidget)
    , m_count(newSpinBox("count", 0, MaxBookPages * PuzzlesPerPage.back()))
    , m_firstLevel(newLevelBox("firstLevel"))
    , m_lastLevel(newLevelBox("lastLevel"))
    , m_grids(new CheckList("grids"))
    , m_outlines(new CheckList("outlines"))
    , m_hidesShapes(new QCheckBox(tr("Hide them in the solutions")))
{
    auto *add = new QPushButton(tr("Add Section"));
    add->setObjectName("addSection");
    m_remove->setObjectName("removeSection");
    m_list->setAccessibleName(tr("Sections"));
    m_list->setFixedHeight(4 * fontMetrics().height() + 14);
    m_grids->addChoices(gridTypes());
    m_outlines->addChoice("none", tr("None"));
    m_outlines->addChoices(outlineShapes());

    QFormLayout *form = newForm(m_settings);
    form->setContentsMargins({});
    form->addRow(tr("Mazes"), m_count);
    form->addRow(tr("From level"), m_firstLevel);
    form->addRow(tr("To level"), m_lastLevel);
    form->addRow(tr("Grids"), m_grids);
    form->addRow(tr("Outlines"), m_outlines);
    form->addRow(QString(), m_hidesShapes);
    m_hidesShapes->setObjectName("hidesShapes");
    m_hidesShapes->setToolTip(tr("Each ticked outline becomes a hidden picture in a square maze. "
                                 "The level then sets its size."));
    connect(m_hidesShapes, &QCheckBox::clicked, this, &SectionsPanel::storeSoon);
    m_look = new LookEditor(form);
    auto *layout = new QGridLayout(this);
    layout->addWidget(m_list, 0, 0, 1, 2);
    layout->addWidget(add, 1, 0);
    layout->addWidget(m_remove, 1, 1);
    layout->addWidget(m_settings, 2, 0, 1, 2);
    layout->setRowStretch(3, 1);

    connect(add, &QPushButton::clicked, this, &SectionsPanel::addSection);
    connect(m_remove, &QPushButton::clicked, this, &SectionsPanel::removeSelected);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        flush();
        m_selected = row;
        refresh();
    });
    connect(m_count, &QSpinBox::valueChanged, this, &SectionsPanel::storeSoon);
    // A section of one level stays so, and a teacher sets that level in one go.
    connect(m_firstLevel, &QComboBox::activated, this, [this](int index) {
        const Section &section = this->document().book().sections[m_selected];
        if (section.firstLevel == section.lastLevel)
            m_lastLevel->setCurrentIndex(index);
    });
    for (const QComboBox *box : {m_firstLevel, m_lastLevel})
        connect(box, &QComboBox::currentIndexChanged, this, &SectionsPanel::storeSoon);
    for (const CheckList *list : {m_grids, m_outlines})
        connect(list, &CheckList::edited, this, &SectionsPanel::storeSoon);
    connect(m_look, &LookEditor::edited, this, &SectionsPanel::storeSoon);
    refresh();
}

void SectionsPanel::showBook(const Book &book)
{
    const int count = int(book.sections.size());
    m_selected = std::clamp(m_selected, 0, std::max(0, count - 1));
    const QSignalBlocker blocker(m_list);
    while (m_list->count() > count)
        delete m_list->item(count);
    for (int row = 0; row < count; ++row) {
        const Section &section = book.sections[row];
        const QString levels =
            section.firstLevel == section.lastLevel
                ? tr("level %1").arg(section.firstLevel)
                : tr("levels %1 to %2").arg(section.firstLevel).arg(section.lastLevel);
        if (row == m_list->count())
            m_list->addItem(QString());
        m_list->item(row)->setText(
            tr("Section %1: %3 (%L2)").arg(row + 1).arg(section.count).arg(levels));
    }
    m_list->setCurrentRow(m_selected);
    m_remove->setEnabled(count > 0);
    m_settings->setEnabled(count > 0);
    if (count == 0)
        return;

    const Section &section = book.sections[m_selected];
    setQuietly(m_count, section.count);
    m_firstLevel->setCurrentIndex(section.firstLevel - 1);
    m_lastLevel->setCurrentIndex(section.lastLevel - 1);
    m_grids->setTicked(section.grids);
    m_outlines->setTicked(section.outlines);
    m_hidesShapes->setChecked(section.hidesShapes);
    m_look->setLook(section.look, section.grids == QStringList{"blocks"});
}

void SectionsPanel::store()
{
    const Section section{document().book().sections[m_selected].id,
                          m_count->value(),
                          m_firstLevel->currentIndex() + 1,
                          m_lastLevel->currentIndex() + 1,
                          m_grids->ticked(),
                          m_outlines->ticked(),
                          m_look->look(),
                          m_hidesShapes->isChecked()};
    changeBook(this, document(), tr("Change Section"),
               [section](Book &book, Progress &progress) { setSection(book, section, progress); });
}

void SectionsPanel::addSection()
{
    flush();
    changeBook(this, document(), tr("Add Section"), [](Book &book, Progress &progress) {
        Section section = book.sections.empty() ? Section() : book.sections.back();
        section.id =
            book.sections.empty() ? 1 : std::ranges::max(book.sections, {}, &Section::id).id + 1;
        section.count = 10;
        section.firstLevel = section.lastLevel = std::min(section.lastLevel + 1, LevelCount);
        setSection(book, section, progress);
    });
    m_list->setCurrentRow(m_list->count() - 1);
}

void SectionsPanel::removeSelected()
{
    Book book = document().book();
    removeSection(book, book.sections[m_selected].id);
    document().replace(tr("Remove Section"), std::move(book));
}

} // namespace mazewright
