#include "workbench/game.h"

#include "grid/picking.h"
#include "qtbase/qtext.h"
#include "rules/labels.h"

namespace mazewright {

Game::Game(const MazeDocument &document, const Analyser &analyser, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_analyser(analyser)
{
    m_tick.setInterval(250);
    connect(&m_tick, &QTimer::timeout, this, [this] {
        m_milliseconds = m_clock.elapsed();
        emit statusChanged();
    });
    connect(&document, &MazeDocument::mazeChanged, this, [this] {
        if (m_isOn)
            setOn(true);
    });
    connect(&analyser, &Analyser::updated, this, &Game::statusChanged);
    connect(this, &Game::moved, this, &Game::statusChanged);
}

void Game::setOn(bool isOn)
{
    const std::vector<CellId> starts = allStartsOf(m_document.maze());
    m_isOn = isOn;
    startAt(isOn && !starts.empty() ? starts.front() : NoCell);
}

void Game::startAt(CellId cell)
{
    m_trail.reset();
    if (m_document.maze().isFree(cell))
        m_trail.emplace(m_document.maze(), cell);
    m_tick.stop();
    m_milliseconds = 0;
    emit moved();
}

void Game::act()
{
    const std::vector<CellId> starts = allStartsOf(m_document.maze());
    if (const auto start = std::ranges::find(starts, m_trail ? m_trail->standing().cell : NoCell);
        starts.size() > 1 && start != starts.end())
        startAt(start + 1 == starts.end() ? starts.front() : start[1]);
    else
        move([](Trail &trail) { trail.takeLink(); });
}

void Game::pointAt(Point point)
{
    const Maze &maze = m_document.maze();
    const CellId cell = cellUnder(maze.grid(), point);
    if (m_trail && cell != m_trail->cells().front()
        && std::ranges::count(allStartsOf(maze), cell) > 0)
        startAt(cell);
    else
        walkTowards(point);
}

void Game::step(Point direction)
{
    move([direction](Trail &trail) { trail.step(direction); });
}

void Game::walkTowards(Point point)
{
    move([point](Trail &trail) { trail.walkTowards(point); });
}

void Game::move(const std::function<void(Trail &)> &walk)
{
    if (!m_trail)
        return;
    const std::int64_t movesBefore = m_trail->moves();
    walk(*m_trail);
    if (m_trail->moves() == movesBefore)
        return;
    if (movesBefore == 0) {
        m_clock.start();
        m_tick.start();
    }
    m_milliseconds = m_clock.elapsed();
    if (m_trail->hasArrived())
        m_tick.stop();
    emit moved();
}

QString Game::timeText() const
{
    const qint64 seconds = m_milliseconds / 1000;
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
}

QString Game::status() const
{
    if (!m_trail)
        return tr("Give the maze a start to play it.");
    const Analyser::Analysis *analysis = m_analyser.isBusy() ? nullptr : m_analyser.analysis();
    const qint64 moves = m_trail->moves();
    QStringList parts{tr("Moves %L1").arg(moves), tr("Time %1").arg(timeText())};
    const bool hasCosts = m_document.maze().hasCosts();
    if (hasCosts)
        parts.insert(1, tr("Cost %L1").arg(m_trail->cost()));
    const Rules &rules = m_document.maze().rules();
    if (const Text held = describeHeld(rules, m_trail->standing()); !held.isEmpty())
        parts.append(toQString(held));
    if (rules.linkedTo(m_trail->standing().cell) != NoCell)
        parts.prepend(tr("Click the same letter, or press Enter"));
    if (analysis && analysis->solution.isEmpty())
        parts.append(tr("This maze has no solution"));
    else if (analysis)
        parts.append((hasCosts ? tr("Least possible cost %L1") : tr("Best possible %L1"))
                         .arg(analysis->solutionCost));
    if (m_trail->hasArrived())
        parts.prepend(analysis && m_trail->cost() == analysis->solutionCost
                          ? tr("Solved without a wasted move!")
                          : tr("Solved!"));
    else if (moves == 0)
        parts.prepend(tr("Drag from the start, or use the arrow keys"));
    return parts.join(QStringView(u"  ·  "));
}

} // namespace mazewright
