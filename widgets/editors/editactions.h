#pragma once

#include "dialogs/importing.h"
#include "workbench/workbench.h"

class QAction;
class QWidget;

namespace mazewright {

/// The edits that replace the whole maze.
class EditActions : public QObject
{
    Q_OBJECT

public:
    EditActions(Workbench &bench, QWidget *window);

    /// These three go by the grid in the settings for the next maze.
    QAction *const resize;
    QAction *const makeEmpty;
    QAction *const makeFull;
    /// To blocks, or back to thin walls.
    QAction *const convert;
    QAction *const outline;
    QAction *const bridgePieces;
    QAction *const removeOutline;
    QAction *const photo;
    QAction *const removePhoto;
    /// A submenu with the ways to place the start and the goal.
    QAction *const placeEnds;

    /// Both open their dialog, with this picture if there is one.
    void chooseOutline(const std::optional<MazeInput> &picture = {});
    void choosePhoto(const std::optional<MazeInput> &picture = {});

private:
    void transform(const QString &step, const std::function<Maze(const Maze &)> &change);
    void blank(const QString &step, Maze::Fill fill);

    void addEndsPlacements();
    void followMaze() const;

    Workbench &m_bench;
    QWidget *m_window;
};

} // namespace mazewright
