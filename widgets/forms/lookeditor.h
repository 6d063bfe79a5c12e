#pragma once

#include "puzzle/look.h"

#include <QObject>

#include <functional>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;
class QWidget;

namespace mazewright {

class ColourButton;

/// Rows in a form for how a maze is drawn.
class LookEditor : public QObject
{
    Q_OBJECT

public:
    /// Not every look suits every kind.
    enum class Cells { Whole, Blocks, Fitted };

    explicit LookEditor(QFormLayout *form);

    const Look &look() const { return m_look; }
    void setLook(const Look &look, Cells cells);

signals:
    /// By the user. Small steps, as of a spin box, belong together.
    void edited(bool isSmallStep);

private:
    QWidget *newColourButton(const QString &label, const QString &name, QColor Look::*colour);
    void change(const std::function<void(Look &)> &edit, bool isSmallStep = false);
    void chooseMarkers(int index);
    void choosePictures(int index);
    void showLook();

    Look m_look;
    Cells m_cells = Cells::Whole;
    QComboBox *m_style;
    QComboBox *m_joins;
    QSpinBox *m_thickness;
    QComboBox *m_paths;
    QComboBox *m_markers;
    QComboBox *m_pictures;
    QSpinBox *m_markerSize;
    QCheckBox *m_showsWords;
    QCheckBox *m_fillsSolution;
    std::vector<std::pair<ColourButton *, QColor Look::*>> m_colours;
};

} // namespace mazewright
