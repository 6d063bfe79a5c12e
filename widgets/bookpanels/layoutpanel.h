#pragma once

#include "bookpanels/bookpanel.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFontComboBox;
class QLineEdit;

namespace mazewright {

class PaperChooser;

/// The book's texts, its paper, what goes on a page, and the printer's rules.
class LayoutPanel : public BookPanel
{
    Q_OBJECT

public:
    explicit LayoutPanel(BookDocument &document, QWidget *parent = nullptr);

private:
    void showBook(const Book &book) override;
    void store() override;
    void editRules();

    std::vector<std::pair<QLineEdit *, QString BookLayout::*>> m_texts;
    QFontComboBox *m_font;
    bool m_isFontChosen = false;
    PaperChooser *m_page = nullptr;
    QComboBox *m_paperKind;
    QDoubleSpinBox *m_margin;
    QDoubleSpinBox *m_leastLine;
    QComboBox *m_puzzles;
    QComboBox *m_solutions;
    std::vector<QCheckBox *> m_switches;
};

} // namespace mazewright
