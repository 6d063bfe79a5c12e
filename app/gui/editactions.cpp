#include "editactions.h"

#include "actions.h"
#include "blocklattice.h"
#include "controls.h"
#include "feedback.h"
#include "resize.h"

namespace mazewright {

EditActions::EditActions(Workbench &bench, QWidget *window)
    : QObject(window)
    , undo(bench.document.undoStack().createUndoAction(this, tr("&Undo")))
    , redo(bench.document.undoStack().createRedoAction(this, tr("&Redo")))
    , resize(newAction(this, "resize", tr("Re&size")))
    , makeEmpty(newAction(this, "makeEmpty", tr("Make &Empty")))
    , makeFull(newAction(this, "makeFull", tr("Make &Full")))
    , convert(newAction(this, "convert", {}))
    , m_bench(bench)
    , m_window(window)
{
    undo->setObjectName("undo");
    undo->setIcon(appIcon("undo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setObjectName("redo");
    redo->setIcon(appIcon("redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    makeEmpty->setIconText(tr("Empty"));
    makeEmpty->setToolTip(tr("Start again on this grid with no walls"));
    makeFull->setIconText(tr("Full"));
    makeFull->setToolTip(tr("Start again on this grid with every wall"));

    connect(makeEmpty, &QAction::triggered, this,
            [this] { blank(tr("Make Empty"), Maze::Fill::Empty); });
    connect(makeFull, &QAction::triggered, this,
            [this] { blank(tr("Make Full"), Maze::Fill::Full); });
    connect(resize, &QAction::triggered, this, [this] {
        transform(tr("Resize"), [spec = m_bench.generation.settings().grid](const Maze &maze) {
            return resized(maze, spec.columns, spec.rows);
        });
    });
    connect(convert, &QAction::triggered, this, [this] {
        transform(tr("Convert"), [](const Maze &maze) {
            return maze.grid().hasBlocks() ? toThinWalls(maze) : toBlocks(maze);
        });
    });
    connect(&bench.generation, &Generation::settingsChanged, this, &EditActions::followMaze);
    connect(&bench.document, &MazeDocument::detailsChanged, this, &EditActions::followMaze);
    followMaze();
}

void EditActions::transform(const QString &step, const std::function<Maze(const Maze &)> &change)
{
    m_bench.generation.whenSettled([this, step, change] {
        Maze maze = m_bench.document.maze();
        if (runWithProgress(m_window, tr("Working…"), tr("The maze was left as it was."),
                            [&](Progress &) { maze = change(maze); }))
            m_bench.document.replaceMaze(step, std::move(maze));
    });
}

void EditActions::blank(const QString &step, Maze::Fill fill)
{
    if (m_bench.generation.isPreviewing())
        m_bench.playback.stop();
    transform(step, [plan = m_bench.generation.gridPlan(), fill](const Maze &) {
        return blankMaze(plan(), fill);
    });
}

void EditActions::followMaze()
{
    const Maze &maze = m_bench.document.maze();
    const GridSpec &wanted = m_bench.generation.settings().grid;
    QString resizeObstacle;
    if (wanted.id != maze.grid().spec().id)
        resizeObstacle =
            tr("Resizing keeps the kind of grid. For another kind, use Generate, Empty or Full.");
    else if (wanted == maze.grid().spec())
        resizeObstacle = tr("Set another size first.");
    setActionObstacle(resize, resizeObstacle, tr("Change the size and keep what was drawn"));

    const bool hasBlocks = maze.grid().hasBlocks();
    convert->setText(hasBlocks ? tr("&Convert to Thin Walls") : tr("&Convert to Blocks"));
    convert->setIconText(convert->text().remove(u'&'));
    setActionObstacle(convert, toSentence(whyNotBlocks(maze)),
                      tr("The same maze, with whole cells as walls or with thin ones"));
}

} // namespace mazewright
