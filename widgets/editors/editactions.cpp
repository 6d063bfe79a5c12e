#include "editors/editactions.h"

#include "dialogs/outlinedialog.h"
#include "dialogs/photodialog.h"
#include "forms/actions.h"
#include "forms/controls.h"
#include "page/puzzlepage.h"
#include "prompts/longwork.h"
#include "reshape/blocklattice.h"
#include "reshape/bridges.h"
#include "reshape/reshape.h"
#include "reshape/resize.h"

#include <QMenu>

namespace mazewright {

EditActions::EditActions(Workbench &bench, QWidget *window)
    : QObject(window)

    , resize(newAction(this, "resize", tr("Re&size")))
    , makeEmpty(newAction(this, "makeEmpty", tr("Make &Empty")))
    , makeFull(newAction(this, "makeFull", tr("Make &Full")))
    , convert(newAction(this, "convert", {}))
    , outline(newAction(this, "outline", tr("&Outline…")))
    , bridgePieces(newAction(this, "bridgePieces", tr("&Bridge Separate Pieces")))
    , removeOutline(newAction(this, "removeOutline", tr("Re&move Outline")))
    , photo(newAction(this, "photo", tr("Photograph…")))
    , removePhoto(newAction(this, "removePhoto", tr("Remove Photograph")))
    , placeEnds(newAction(this, "placeEnds", tr("Place Start and &Goal")))
    , m_bench(bench)
    , m_window(window)
{

    makeEmpty->setIconText(tr("Empty"));
    makeEmpty->setToolTip(tr("Start again on this grid with no walls"));
    outline->setIconText(tr("Outline…"));
    outline->setToolTip(tr("Fit the maze into a shape, a text or a drawing"));
    photo->setIconText(tr("Photo…"));
    photo->setToolTip(tr("Make the walls heavy where a photograph is dark"));
    makeFull->setIconText(tr("Full"));
    makeFull->setToolTip(tr("Start again on this grid with every wall"));

    connect(makeEmpty, &QAction::triggered, this,
            [this] { blank(tr("Make Empty"), Maze::Fill::Empty); });
    connect(makeFull, &QAction::triggered, this,
            [this] { blank(tr("Make Full"), Maze::Fill::Full); });
    connect(resize, &QAction::triggered, this, [this] {
        transform(tr("Resize"), [spec = m_bench.settings.values().grid](const Maze &maze) {
            return resized(maze, spec.columns, spec.rows);
        });
    });
    connect(convert, &QAction::triggered, this, [this] {
        transform(tr("Convert"), [](const Maze &maze) {
            return maze.grid().hasBlocks() ? toThinWalls(maze) : toBlocks(maze);
        });
    });
    connect(outline, &QAction::triggered, this, [this] { chooseOutline(); });
    connect(photo, &QAction::triggered, this, [this] { choosePhoto(); });
    connect(removePhoto, &QAction::triggered, this, [this] {
        Puzzle puzzle = m_bench.document.puzzle();
        puzzle.look.photo = {};
        m_bench.document.replace(tr("Remove Photograph"), std::move(puzzle));
    });
    connect(bridgePieces, &QAction::triggered, this, [this] {
        transform(tr("Bridge Pieces"), [](const Maze &maze) {
            return withMask(maze, bridgedMask(maze.grid().withCrossings({})));
        });
    });
    connect(removeOutline, &QAction::triggered, this, [this] {
        transform(tr("Remove Outline"),
                  [recipe = m_bench.settings.values().recipe](const Maze &maze) {
                      // Cells that were cut have no place in the whole grid, so the walls cannot
                      // stay.
                      const Grid &grid = maze.grid();
                      return grid.fitted() && !grid.isMasked()
                                 ? MazeRequest{.grid = {grid.spec()}, .recipe = recipe}.make().maze
                                 : withMask(maze, {});
                  });
    });
    addEndsPlacements();
    connect(&bench.settings, &MazeSettings::changed, this, &EditActions::followMaze);
    connect(&bench.document, &MazeDocument::detailsChanged, this, &EditActions::followMaze);
    followMaze();
}

void EditActions::transform(const QString &step, const std::function<Maze(const Maze &)> &change)
{
    m_bench.generation.whenSettled([this, step, change] {
        std::optional<Maze> changed = computeWithProgress(
            m_window, tr("Working…"), tr("The maze was left as it was."),
            [change, maze = m_bench.document.maze()](Progress &) { return change(maze); });
        if (changed)
            m_bench.document.replaceMaze(step, std::move(*changed));
    });
}

void EditActions::blank(const QString &step, Maze::Fill fill)
{
    // There is no point in finishing a maze that is about to be wiped, unless a Save waits for it.
    if (m_bench.generation.isPreviewing() && !m_bench.generation.hasWaiting())
        m_bench.playback.stop();
    transform(step, [plan = m_bench.settings.request().grid, fill](const Maze &) {
        return blankMaze(plan.layOut().grid, fill);
    });
}

void EditActions::chooseOutline(const std::optional<MazeInput> &picture)
{
    m_bench.generation.whenSettled([this, picture] {
        OutlineDialog dialog(m_bench.document.puzzle(), m_bench.settings.request(), m_window);
        if (picture)
            dialog.takePicture(*picture);
        if (dialog.exec() != QDialog::Accepted || !dialog.made())
            return;
        const auto &[puzzle, details] = *dialog.made();
        m_bench.settings.rememberOutline(puzzle.maze.sharedGrid(), *details.outline);
        const Puzzle &before = m_bench.document.puzzle();
        m_bench.document.replace(
            tr("Set Outline"), puzzle.sketch.isEmpty() ? puzzle : withItemsCarried(before, puzzle));
    });
}

void EditActions::choosePhoto(const std::optional<MazeInput> &picture)
{
    m_bench.generation.whenSettled([this, picture] {
        PhotoDialog dialog(m_bench.document.puzzle(), m_bench.settings.request(), m_window);
        if (picture)
            dialog.takePicture(*picture);
        if (dialog.exec() == QDialog::Accepted && dialog.made())
            m_bench.document.replace(tr("Set Photograph"), dialog.made()->puzzle);
    });
}

void EditActions::addEndsPlacements()
{
    auto *menu = new QMenu(m_window);
    placeEnds->setMenu(menu);
    for (const Named<EndsPlacement> &placement : endsPlacements()) {
        QAction *action =
            newAction(this, "placeEnds-" + toQString(placement.id), toQString(placement.name));
        menu->addAction(action);
        connect(action, &QAction::triggered, this, [this, &placement] {
            transform(tr("Place Start and Goal"), [&placement, seed = freshSeed()](Maze maze) {
                mazewright::placeEnds(maze, placement.value, seed);
                return maze;
            });
        });
    }
}

void EditActions::followMaze() const
{
    const Maze &maze = m_bench.document.maze();
    const GridSpec &wanted = m_bench.settings.values().grid;
    QString resizeObstacle;
    if (wanted.id != maze.grid().spec().id)
        resizeObstacle =
            tr("Resizing keeps the kind of grid. For another kind, use Generate, Empty or Full.");
    else if (maze.grid().fitted())
        resizeObstacle = tr("Cells that are cut to a shape cannot be kept at another size. Use "
                            "Generate, Empty or Full.");
    else if (wanted.columns == maze.grid().columns() && wanted.rows == maze.grid().rows())
        resizeObstacle = tr("Set another size first.");
    setActionObstacle(resize, resizeObstacle, tr("Change the size and keep what was drawn"));

    const QString noOutline = maze.grid().hasOutline() ? QString() : tr("The maze has no outline.");
    const bool isOnlyFitted = maze.grid().fitted() && !maze.grid().isMasked();
    setActionObstacle(bridgePieces,
                      isOnlyFitted
                          ? tr("The pieces of a fitted outline are bridged in the Outline dialog.")
                          : noOutline,
                      tr("Join the pieces of the outline with short runs of cells"));
    setActionObstacle(removeOutline, noOutline,
                      isOnlyFitted ? tr("Make a new maze on the whole grid")
                                   : tr("Use the whole grid again"));
    setActionObstacle(removePhoto,
                      m_bench.document.puzzle().look.photo.isNull()
                          ? tr("The maze has no photograph.")
                          : QString(),
                      tr("Give all walls the same weight again"));

    const bool hasBlocks = maze.grid().hasBlocks();
    convert->setText(hasBlocks ? tr("Con&vert to Thin Walls") : tr("Con&vert to Blocks"));
    convert->setIconText(hasBlocks ? tr("To Walls") : tr("To Blocks"));
    setActionObstacle(convert, toSentence(whyNotBlocks(maze)),
                      tr("The same maze, with whole cells as walls or with thin ones"));
}

} // namespace mazewright
