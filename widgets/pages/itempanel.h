#pragma once

#include "documents/pagesource.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFontComboBox;
class QFormLayout;
class QLabel;

namespace mazewright {

class ColourButton;

/// The settings of a page's selected item. Only those of its kind are shown.
class ItemPanel : public QWidget
{
    Q_OBJECT

public:
    /// `lookPanel` is shown with the maze. It may be null, and otherwise the panel owns it.
    ItemPanel(PageSource &source, QWidget *lookPanel);

private:
    struct Number
    {
        QDoubleSpinBox *field;
        std::function<double(const PageItem &)> read;
    };

    QDoubleSpinBox *addNumber(const QString &label, QDoubleSpinBox *field,
                              std::function<double(const PageItem &)> read,
                              const std::function<void(PageItem &, double)> &write);
    void addTextRows();
    void addFrameRows();
    void addPlaceRows();
    void change(const std::function<void(PageItem &)> &edit);
    void showItem();

    PageSource &m_source;
    QFormLayout *m_form;
    QLabel *m_note;
    QWidget *m_look;
    QFontComboBox *m_font;
    QCheckBox *m_bold;
    QComboBox *m_alignment;
    ColourButton *m_colour;
    QCheckBox *m_isFilled;
    ColourButton *m_fill;
    std::vector<Number> m_numbers;
    /// Each field, and when its row is shown.
    std::vector<std::pair<QWidget *, std::function<bool(const PageItem &)>>> m_rows;
};

} // namespace mazewright
