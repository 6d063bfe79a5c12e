#pragma once

#include "workbench/workbench.h"

#include <QStatusBar>

class QLabel;

namespace mazewright {

/// Passing messages, the cell under the pointer, whether the maze has a path, and the zoom.
class StatusLine : public QStatusBar
{
    Q_OBJECT

public:
    explicit StatusLine(const Workbench &bench, QWidget *parent = nullptr);

    void showBriefly(const QString &text);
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
