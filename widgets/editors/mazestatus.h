#pragma once

#include "workbench/workbench.h"

#include <QWidget>

class QLabel;

namespace mazewright {

/// For the status bar: the cell under the pointer, whether the maze has a path, and the zoom.
class MazeStatus : public QWidget
{
    Q_OBJECT

public:
    explicit MazeStatus(const Workbench &bench, QWidget *parent = nullptr);

    void showCell(const QString &description);
    void showZoom(double zoom);

private:
    void showPath();

    const Workbench &m_bench;
    QLabel *m_cell;
    QLabel *m_path;
    QLabel *m_zoom;
};

} // namespace mazewright
