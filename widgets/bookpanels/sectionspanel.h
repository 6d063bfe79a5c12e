#pragma once

#include "bookpanels/bookpanel.h"

class QCheckBox;
class QComboBox;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace mazewright {

class CheckList;
class LookEditor;

/// The book's sections, and the settings of the one that is selected.
class SectionsPanel : public BookPanel
{
    Q_OBJECT

public:
    explicit SectionsPanel(BookDocument &document, QWidget *parent = nullptr);

private:
    void showBook(const Book &book) override;
    void store() override;
    void addSection();
    void removeSelected();

    int m_selected = 0;
    QListWidget *m_list;
    QPushButton *m_remove;
    QWidget *m_settings;
    QSpinBox *m_count;
    QComboBox *m_firstLevel;
    QComboBox *m_lastLevel;
    CheckList *m_grids;
    CheckList *m_outlines;
    QCheckBox *m_hidesShapes;
    LookEditor *m_look = nullptr;
};

} // namespace mazewright
