#include "lesson/exercise.h"

#include "base/catalogue.h"
#include "base/error.h"
#include "drawing/coordinates.h"
#include "drawing/drawmaze.h"
#include "drawing/drawreadings.h"
#include "drawing/textfit.h"
#include "playback/solverlane.h"
#include "qtbase/qtext.h"
#include "solvers/trace.h"

#include <array>
#include <cmath>

namespace mazewright {

namespace {

// In millimetres.
constexpr double SheetMargin = 15;
constexpr double TraceRow = 6.5;
constexpr double SheetType = 3.4;
/// The last column takes the rest.
constexpr std::array TraceColumns{12.0, 17.0, 14.0, 14.0, 14.0};

QString waitingList(const SolverRun &run)
{
    constexpr std::size_t mostListed = 7;
    QStringList entries;
    for (const CellId cell : waitingCells(run, mostListed + 1)) {
        const double key = run.overlay().reading(cell).key;
        entries.append(cellLabel(run.maze().grid(), cell)
                       + (key < 0 ? QString() : " (" + formatReading(key) + u')'));
    }
    if (std::cmp_greater(entries.size(), mostListed))
        entries.last() = u'…';
    return entries.join("   ");
}

/// Empty if the solver has none, or its name says which. Throws Error if nobody could work it out.
Text heuristicOf(const Maze &maze, const Solver &solver, const SolverChoice &choice)
{
    const bool isChosen = findById(solver.options, "heuristic") != nullptr;
    const std::string_view id =
        isChosen ? OptionValues(solver.options, choice.options).choice("heuristic") : "auto";
    if (id == "landmarks")
        throw Error(Text::tr("landmarks cannot be worked out by hand; choose another heuristic"));
    if (id != "auto"
        || (!isChosen && !solver.repairs && solver.needs != Solver::Needs::PlainBlocks))
        return {};
    if (solver.anyAngle || !maze.grid().isLattice())
        return Text::tr("Straight line");
    return choice.diagonal ? Text::tr("Octile") : Text::tr("Manhattan");
}

/// What a student has to know to arrive at the key.
QStringList instructionsFor(const Maze &maze, const SolverChoice &choice)
{
    const Solver &solver = solverOf(choice);
    QStringList lines{
        toQString(Text::tr(
            "Trace the search, one row for each step. A cell is named by its column and row.")),
        toQString(solver.explanation.idea), toSentence(solver.explanation.ties)};
    if (solver.holder != Solver::Holder::None && maze.grid().isLattice())
        lines.last() +=
            u' ' + toQString(Text::tr("Neighbours come in the order north, east, south, west."));
    lines.append(toQString(
        maze.hasCosts() ? Text::tr("A move costs the number in the cell that it enters, or else 1.")
                        : Text::tr("A move costs 1.")));
    if (choice.diagonal)
        lines.last() += u' ' + toQString(Text::tr("A diagonal move costs 1.41 times as much."));
    if (const Text heuristic = heuristicOf(maze, solver, choice); !heuristic.isEmpty())
        lines.append(toQString(Text::tr("Heuristic: %1.").arg(heuristic)));
    return lines;
}

class Exercise
{
public:
    Exercise(const Puzzle &puzzle, const SolverChoice &choice, QSizeF paper)
        : m_maze(puzzle.maze)
        , m_title(describe(choice))
        , m_instructions(instructionsFor(m_maze, choice))
        , m_area{SheetMargin, SheetMargin, paper.width() - SheetMargin,
                 paper.height() - SheetMargin}
    {
        traceSolver(m_maze, choice, MostExerciseSteps, [this](const SolverRun &run) {
            const Reading reading = run.overlay().reading(run.overlay().current);
            m_rows.append({QString::number(run.steps()),
                           cellLabel(m_maze.grid(), run.overlay().current),
                           formatReading(reading.distance), formatReading(reading.estimate),
                           formatReading(reading.key), waitingList(run)});
            m_overlay = run.overlay();
        });
        Solution solution = solve(m_maze, choice);
        m_route =
            Route(m_maze.grid().geometry(), std::move(solution.path), std::move(solution.line));
        m_overlay.current = NoCell;
        m_overlay.learnsWalls = false;
        m_overlay.marks.resize(m_maze.grid().cellCount());

        const Rect bounds = printBounds(figure(false));
        const double top = m_area.top + double(m_instructions.size() + 2) * TraceRow * 0.85;
        const double cell = std::min(
            {18.0, m_area.width() / bounds.width(), 0.45 * m_area.height() / bounds.height()});
        m_mazeBox = {m_area.left, top, m_area.right, top + cell * bounds.height()};
    }

    int pageCount(bool isKey) const
    {
        int pages = 1;
        while (firstRowOf(pages) < rowCount(isKey))
            ++pages;
        return pages;
    }

    /// Pages count from 0.
    void draw(int page, bool isKey, Canvas &canvas) const
    {
        Rect line{m_area.left, m_area.top, m_area.right, m_area.top + TraceRow};
        drawLineIn(
            line,
            toQString(
                (isKey ? Text::tr("Key: %1") : Text::tr("Exercise: %1")).arg(verbatim(m_title))),
            {.size = 1.6 * SheetType, .isBold = true}, canvas);
        if (page == 0) {
            line.top += 0.5 * TraceRow;
            for (const QString &text : m_instructions) {
                line.top += 0.85 * TraceRow;
                line.bottom = line.top + 0.85 * TraceRow;
                drawLineIn(line, text, {.size = SheetType}, canvas);
            }
            drawGrid(isKey, canvas);
        }

        double top = tableTop(page);
        drawRow({toQString(Text::tr("Step")), toQString(Text::tr("Cell")), "g", "h", "f",
                 toQString(Text::tr("Waiting afterwards, the next one first"))},
                top, true, canvas);
        for (int row = firstRowOf(page); row < std::min(firstRowOf(page + 1), rowCount(isKey));
             ++row)
            drawRow(isKey ? m_rows[row] : QStringList{QString::number(row + 1)}, top += TraceRow,
                    false, canvas);
    }

private:
    /// A few to spare, so that the table does not give the answer away.
    int rowCount(bool isKey) const
    {
        return isKey ? int(m_rows.size()) : (int(m_rows.size()) / 5 + 1) * 5;
    }
    double tableTop(int page) const
    {
        return page == 0 ? m_mazeBox.bottom + TraceRow : m_area.top + 1.5 * TraceRow;
    }
    int firstRowOf(int page) const
    {
        const auto rowsOn = [this](int any) {
            return int((m_area.bottom - tableTop(any)) / TraceRow) - 1;
        };
        return page == 0 ? 0 : rowsOn(0) + (page - 1) * rowsOn(1);
    }

    Figure figure(bool isKey) const
    {
        return {.maze = m_maze,
                .look = m_look,
                .overlay = isKey ? &m_overlay : nullptr,
                .route = isKey ? &m_route : nullptr,
                .guides = {.lines = true, .coordinates = true}};
    }

    void drawGrid(bool isKey, Canvas &canvas) const
    {
        const Figure shown = figure(isKey);
        const Rect bounds = printBounds(shown);
        const double cell = m_mazeBox.height() / bounds.height();
        canvas.beginFrame(m_mazeBox.centre() - bounds.centre() * cell, cell);
        drawMaze(shown, drawingBounds(shown), canvas);
        constexpr double readablePixelsPerMillimetre = 4.5;
        drawReadings(shown, bounds, cell * readablePixelsPerMillimetre, canvas);
        for (CellId costly = 0; costly < m_maze.grid().cellCount(); ++costly) {
            if (m_maze.cost(costly) != PlainCost && m_maze.isFree(costly))
                canvas.drawTextLine(shown.geometry().centre(costly) + Point{0.4, -0.16},
                                    QString::number(m_maze.cost(costly)),
                                    {.size = 0.3, .alignment = 1});
        }
        canvas.endFrame();
    }

    void drawRow(const QStringList &texts, double top, bool isHeader, Canvas &canvas) const
    {
        Shape frame;
        double left = m_area.left;
        for (std::size_t column = 0; column <= TraceColumns.size(); ++column) {
            const bool isLast = column == TraceColumns.size();
            const Rect box{left, top, isLast ? m_area.right : left + TraceColumns[column],
                           top + TraceRow};
            frame.addPolygon({{box.left, box.top},
                              {box.right, box.top},
                              {box.right, box.bottom},
                              {box.left, box.bottom}});
            drawLineIn(box.grown(-1.2), texts.value(qsizetype(column)),
                       {.size = SheetType, .isBold = isHeader, .alignment = isLast ? 0 : 0.5},
                       canvas);
            left = box.right;
        }
        canvas.stroke(frame, {Qt::gray, 0.2, Pen::Ends::Square});
    }

    Maze m_maze;
    Look m_look;
    QString m_title;
    QStringList m_instructions;
    Rect m_area;
    Rect m_mazeBox;
    QList<QStringList> m_rows;
    Overlay m_overlay;
    Route m_route;
};

} // namespace

Printout exerciseSheet(const Puzzle &puzzle, const SolverChoice &choice, QSizeF paper)
{
    if (choice.program)
        throw Error(Text::tr("a program gives no reasons that a student could trace"));
    if (puzzle.maze.grid().cellCount() > MostExerciseCells)
        throw Error(Text::tr("an exercise is limited to %1 cells; use a smaller maze")
                        .arg(MostExerciseCells));
    if (const Text reason = whyNotSolve(puzzle.maze, choice); !reason.isEmpty())
        throw Error(reason);

    const Exercise exercise(puzzle, choice, paper);
    const int pages = exercise.pageCount(false);
    return {.size = paper,
            .pageCount = pages + exercise.pageCount(true),
            .draw =
                [exercise, pages](int number, Canvas &canvas) {
                    exercise.draw((number - 1) % pages, number > pages, canvas);
                },
            .title = describe(choice)};
}

} // namespace mazewright
