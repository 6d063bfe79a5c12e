#pragma once

#include "design/repair.h"
#include "workbench/workbench.h"

class QAction;
class QWidget;

namespace mazewright {

/// The drawn solution, hidden pictures, the mirror and repairs.
class DesignActions : public QObject
{
    Q_OBJECT

public:
    DesignActions(Workbench &bench, QWidget *window);

    QAction *const hiddenPicture;
    QAction *const clearSolution;
    QAction *const unlockAll;
    QAction *const showSketch;
    QAction *const mirrorLeftRight;
    QAction *const mirrorTopBottom;
    QAction *const joinRegions;
    QAction *const makePerfect;

signals:
    void pictureHidden();

private:
    void hidePicture();
    void repair(const QString &step, Repair repair);
    void followMaze() const;

    Workbench &m_bench;
    QWidget *m_window;
};

} // namespace mazewright
