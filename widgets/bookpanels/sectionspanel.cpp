#include "bookpanels/sectionspanel.h"

#include "analysis/difficulty.h"
#include "base/catalogue.h"
#include "book/bookoutlines.h"
#include "book/fillsection.h"
#include "bookpanels/checklist.h"
#include "formats/themefile.h"
#include "forms/controls.h"
#include "forms/dialoglayout.h"
#include "forms/lookeditor.h"
#include "forms/outlinechooser.h"
#include "forms/recipeeditor.h"
#include "forms/ruleplaneditor.h"
#include "forms/themelist.h"
#include "outline/outline.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QListWidget>
#include <QSpinBox>

namespace mazewright {

SectionsPanel::SectionsPanel(BookDocument &document, QWidget *parent)
    : BookPanel(document, parent)
    , m_list(new QListWidget)
    , m_remove(new QPushButton(tr("Remove")))
    , m_settings(new QWidget)
    , m_themes(new ThemeList(4))
    , m_theme(new QPushButton)
    , m_count(newSpinBox("count", 0, MaxBookPages * PuzzlesPerPage.back()))
    , m_firstLevel(newLevelBox("firstLevel"))
    , m_lastLevel(newLevelBox("lastLevel"))
    , m_ramps(new QCheckBox(tr("Each a little harder than the last")))
    , m_grids(new CheckList("grids"))
    , m_hasSize(new QCheckBox(tr("Size")))
    , m_columns(newSpinBox("columns", 2, 500))
    , m_rows(newSpinBox("rows", 2, 500))
    , m_outlines(new CheckList("outlines"))
    , m_fitsOutlines(new QCheckBox(tr("Cut the cells to them")))
    , m_hidesShapes(new QCheckBox(tr("Hide them in the solutions")))
    , m_levelPicksGenerator(new QCheckBox(tr("Algorithm by level")))
    , m_lookRows(new QWidget)
{
    auto *add = new QPushButton(tr("Add Section"));
    add->setObjectName("addSection");
    m_remove->setObjectName("removeSection");
    m_list->setAccessibleName(tr("Sections"));
    m_list->setFixedHeight(4 * fontMetrics().height() + 14);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addFields(newForm(m_settings));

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
    connectFields();
    refresh();
}

void SectionsPanel::addFields(QFormLayout *form)
{
    m_grids->addChoices(gridTypes());
    m_outlines->addChoice("none", tr("None"));
    m_outlines->addChoices(outlineShapes());
    m_theme->setObjectName("theme");
    m_theme->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_theme->setMenu(newThumbnailMenu(m_themes, this));
    m_ramps->setObjectName("ramps");
    m_hasSize->setObjectName("hasSize");
    m_hasSize->setToolTip(tr("Otherwise the level picks the size"));
    m_columns->setAccessibleName(tr("Columns"));
    m_rows->setAccessibleName(tr("Rows"));
    m_columns->setValue(24);
    m_rows->setValue(32);
    m_fitsOutlines->setObjectName("fitsOutlines");
    m_hidesShapes->setObjectName("hidesShapes");
    m_hidesShapes->setToolTip(tr("Each ticked outline becomes a hidden picture in a square maze. "
                                 "The level then sets its size."));
    auto *own = new QPushButton(tr("Add Your Own…"));
    own->setObjectName("ownOutline");
    own->setToolTip(tr("Add an outline from a picture or a text"));
    connect(own, &QPushButton::clicked, this, &SectionsPanel::addOwnOutline);
    auto *size = new QHBoxLayout;
    size->setSpacing(4);
    size->addWidget(m_columns, 1);
    size->addWidget(m_rows, 1);
    form->setContentsMargins({});
    form->addRow(tr("Mazes"), m_count);
    form->addRow(tr("Theme"), m_theme);
    form->addRow(tr("From level"), m_firstLevel);
    form->addRow(tr("To level"), m_lastLevel);
    form->addRow(m_ramps);
    form->addRow(tr("Grids"), m_grids);
    form->addRow(m_hasSize, size);
    form->addRow(tr("Outlines"), m_outlines);
    form->addRow(QString(), own);
    form->addRow(QString(), m_fitsOutlines);
    form->addRow(QString(), m_hidesShapes);
    m_rules = new RulePlanEditor(form);
    form->addRow(m_levelPicksGenerator);
    m_recipe = new RecipeEditor(form);
    m_look = new LookEditor(newForm(m_lookRows));
    m_lookRows->layout()->setContentsMargins({});
    form->addRow(m_lookRows);
}

void SectionsPanel::connectFields()
{
    // A section of one level stays so, and a teacher sets that level in one go.
    connect(m_firstLevel, &QComboBox::activated, this, [this](int level) {
        const Section &section = document().book().sections[m_selected];
        if (section.firstLevel == section.lastLevel)
            m_lastLevel->setCurrentIndex(level);
    });
    for (const QSpinBox *box : {m_count, m_columns, m_rows})
        connect(box, &QSpinBox::valueChanged, this, &SectionsPanel::storeSoon);
    for (const QComboBox *box : {m_firstLevel, m_lastLevel})
        connect(box, &QComboBox::currentIndexChanged, this, &SectionsPanel::storeSoon);
    for (const QCheckBox *box :
         {m_ramps, m_hasSize, m_fitsOutlines, m_hidesShapes, m_levelPicksGenerator})
        connect(box, &QCheckBox::toggled, this, &SectionsPanel::storeSoon);
    for (const CheckList *list : {m_grids, m_outlines})
        connect(list, &CheckList::edited, this, &SectionsPanel::storeSoon);
    connect(m_themes, &ThemeList::chosen, this, &SectionsPanel::setTheme);
    connect(m_rules, &RulePlanEditor::edited, this, &SectionsPanel::storeSoon);
    connect(m_recipe, &RecipeEditor::edited, this, &SectionsPanel::storeSoon);
    connect(m_look, &LookEditor::edited, this, &SectionsPanel::storeSoon);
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
        QString levels = tr("levels %1 to %2").arg(section.firstLevel).arg(section.lastLevel);
        if (section.firstLevel == section.lastLevel)
            levels =
                section.firstLevel == 0 ? tr("any level") : tr("level %1").arg(section.firstLevel);
        if (row == m_list->count())
            m_list->addItem(QString());
        if (const auto theme = book.themes.find(section.theme); theme != book.themes.end())
            levels = tr("%1, %2", "a theme and levels").arg(theme->second.name, levels);
        m_list->item(row)->setText(
            tr("Section %1: %3 (%L2)").arg(row + 1).arg(section.count).arg(levels));
        m_list->item(row)->setToolTip("<p>" + levels.toHtmlEscaped());
    }
    m_list->setCurrentRow(m_selected);
    m_remove->setEnabled(count > 0);
    m_settings->setEnabled(count > 0);
    if (count > 0)
        showSection(book, book.sections[m_selected]);
}

void SectionsPanel::showSection(const Book &book, const Section &section)
{
    const auto &[recipe, size] = section.method;
    const bool hasLevel = section.firstLevel > 0;
    setQuietly(m_count, section.count);
    const auto theme = book.themes.find(section.theme);
    const bool hasTheme = theme != book.themes.end();
    m_theme->setText(hasTheme ? QString(theme->second.name).replace(u'&', "&&") : tr("None"));
    m_themes->select(section.theme);
    setObstacle(m_lookRows, hasTheme ? tr("The theme sets the look") : QString());
    m_firstLevel->setCurrentIndex(section.firstLevel);
    m_lastLevel->setCurrentIndex(section.lastLevel);
    m_ramps->setChecked(section.ramps);
    m_levelPicksGenerator->setChecked(recipe.generator.empty());
    for (QWidget *field : std::array<QWidget *, 3>{m_lastLevel, m_ramps, m_levelPicksGenerator})
        setObstacle(field, hasLevel ? QString() : tr("Pick a level first"));

    m_grids->setTicked(section.grids);
    m_hasSize->setChecked(size.has_value());
    m_columns->setEnabled(size.has_value());
    m_rows->setEnabled(size.has_value());
    if (size) {
        setQuietly(m_columns, size->width());
        setQuietly(m_rows, size->height());
    }
    QStringList own;
    for (const auto &[id, picture] : book.ownOutlines)
        own.append(id);
    for (const QString &id : section.outlines) {
        if (!own.contains(id) && id != "none" && !findById(outlineShapes(), id.toStdString()))
            own.append(id);
    }
    m_outlines->setExtraChoices(own);
    m_outlines->setTicked(section.outlines);
    m_fitsOutlines->setChecked(section.fitsOutlines);
    m_hidesShapes->setChecked(section.hidesShapes);
    const auto canWeave = [](const QString &id) {
        return findById(gridTypes(), id.toStdString())->canWeave();
    };
    m_rules->setPlan(recipe.rules);
    m_recipe->setRecipe(recipe, std::ranges::any_of(section.grids, canWeave), section.firstLevel,
                        recipe.generator.empty());
    m_look->setLook(section.look, section.grids == QStringList{"blocks"}
                                      ? LookEditor::Cells::Blocks
                                      : LookEditor::Cells::Whole);
}

void SectionsPanel::store()
{
    Section section = document().book().sections[m_selected];
    section.count = m_count->value();
    section.firstLevel = m_firstLevel->currentIndex();
    section.lastLevel = section.firstLevel == 0 || m_lastLevel->currentIndex() == 0
                            ? section.firstLevel
                            : m_lastLevel->currentIndex();
    section.ramps = m_ramps->isChecked();
    section.grids = m_grids->ticked();
    section.outlines = m_outlines->ticked();
    section.fitsOutlines = m_fitsOutlines->isChecked();
    section.hidesShapes = m_hidesShapes->isChecked();
    section.look = m_look->look();

    auto &[recipe, size] = section.method;
    size = m_hasSize->isChecked() ? std::optional(QSize(m_columns->value(), m_rows->value()))
                                  : std::nullopt;
    recipe = m_recipe->applyTo(recipe);
    recipe.rules = m_rules->plan();
    if (m_levelPicksGenerator->isChecked() && section.firstLevel > 0) {
        recipe.generator.clear();
        recipe.options.clear();
    }
    changeBook(this, document(), tr("Change Section"),
               [section](Book &book, Progress &progress) { setSection(book, section, progress); });
}

void SectionsPanel::setTheme(const QString &id)
{
    flush();
    changeBook(this, document(), tr("Change Theme"),
               [id, place = m_selected](Book &book, Progress &progress) {
                   const PageTheme theme = id.isEmpty() ? PageTheme() : themeWithId(id);
                   Section section = book.sections.at(place);
                   chooseTheme(book, section, id, id.isEmpty() ? nullptr : &theme);
                   setSection(book, section, progress);
               });
}

void SectionsPanel::addOwnOutline()
{
    flush();
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Own Outline"));
    dialog.setMinimumWidth(26 * fontMetrics().height());
    QFormLayout *form = newForm(&dialog);
    const auto *chooser = new OutlineChooser(form);
    form->addRow(newDialogButtons(&dialog, tr("Add")));
    if (dialog.exec() != QDialog::Accepted)
        return;
    changeBook(this, document(), tr("Add Outline"),
               [picture = chooser->maker(), name = chooser->picture().name(),
                isFitted = chooser->kind() != Shaping::Kind::WholeCells,
                place = m_selected](Book &book, Progress &progress) {
                   Section section = book.sections.at(place);
                   section.outlines.removeAll("none");
                   section.outlines.append(
                       mazewright::addOwnOutline(book, name, picture(progress)));
                   section.fitsOutlines |= isFitted && section.outlines.size() == 1;
                   setSection(book, section, progress);
               });
}

void SectionsPanel::addSection()
{
    flush();
    changeBook(this, document(), tr("Add Section"), [](Book &book, Progress &progress) {
        Section section = book.sections.empty() ? Section() : book.sections.back();
        section.id =
            book.sections.empty() ? 1 : std::ranges::max(book.sections, {}, &Section::id).id + 1;
        section.count = 10;
        if (book.sections.empty()) {
            section.method.recipe.generator = CraftedId;
            section.fitsOutlines = true;
        }
        section.firstLevel = section.lastLevel =
            std::clamp(section.lastLevel + 1, 1, std::max(section.lastLevel, LevelCount));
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
