#pragma once

#include "bookpanels/bookpanel.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace mazewright {

class CheckList;
class LookEditor;
class RecipeEditor;
class RulePlanEditor;
class ThemeList;

/// The book's sections, and the settings of the one that is selected.
class SectionsPanel : public BookPanel
{
    Q_OBJECT

public:
    explicit SectionsPanel(BookDocument &document, QWidget *parent = nullptr);

private:
    void showBook(const Book &book) override;
    void store() override;
    void addFields(QFormLayout *form);
    void connectFields();
    void showSection(const Book &book, const Section &section);
    void setTheme(const QString &id);
    void addOwnOutline();
    void addSection();
    void removeSelected();

    int m_selected = 0;
    QListWidget *m_list;
    QPushButton *m_remove;
    QWidget *m_settings;
    ThemeList *m_themes;
    QPushButton *m_theme;
    QSpinBox *m_count;
    QComboBox *m_firstLevel;
    QComboBox *m_lastLevel;
    QCheckBox *m_ramps;
    CheckList *m_grids;
    QCheckBox *m_hasSize;
    QSpinBox *m_columns;
    QSpinBox *m_rows;
    CheckList *m_outlines;
    QCheckBox *m_fitsOutlines;
    QCheckBox *m_hidesShapes;
    QCheckBox *m_levelPicksGenerator;
    RecipeEditor *m_recipe = nullptr;
    RulePlanEditor *m_rules = nullptr;
    QWidget *m_lookRows;
    LookEditor *m_look = nullptr;
};

} // namespace mazewright
