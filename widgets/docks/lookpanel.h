#pragma once

#include "mazedocument.h"

#include <QWidget>

class QComboBox;
class QSpinBox;
class QToolButton;

namespace mazewright {

/// How the maze is drawn, on screen and on paper. Every change is an undo step.
class LookPanel : public QWidget
{
    Q_OBJECT

public:
    explicit LookPanel(MazeDocument &document, QWidget *parent = nullptr);

private:
    QToolButton *newColourButton(const QString &name, QColor Look::*colour);
    void change(const std::function<void(Look &)> &edit, Gesture gesture = 0);
    void chooseMarkers(int index);
    void choosePictures(int index);
    void showLook();

    MazeDocument &m_document;
    QComboBox *m_style;
    QComboBox *m_joins;
    QSpinBox *m_thickness;
    QComboBox *m_markers;
    QComboBox *m_pictures;
    std::vector<std::pair<QToolButton *, QColor Look::*>> m_colours;
};

} // namespace mazewright
