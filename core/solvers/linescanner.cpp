#include "solvers/linescanner.h"

namespace mazewright {
namespace {

/// Spreads the seeds to lower bits for as far as those are clear, twice as far in each round.
std::uint64_t spreadDown(std::uint64_t seeds, std::uint64_t clear)
{
    for (int reach = 1; reach < 64; reach *= 2) {
        seeds |= clear & seeds >> reach;
        clear &= clear >> reach;
    }
    return seeds;
}

} // namespace

LineScanner::LineScanner(const Maze &maze)
    : m_maze(maze)
    , m_rowPlaces((maze.grid().columns() + WordBits - 1) / WordBits * WordBits)
    , m_columnPlaces((maze.grid().rows() + WordBits - 1) / WordBits * WordBits)
    , m_directionPlaces(
          std::max(m_rowPlaces * maze.grid().rows(), m_columnPlaces * maze.grid().columns()))
    , m_layouts{{
          {North * m_directionPlaces + maze.grid().rows() - 1, m_columnPlaces, Place(-1)},
          {East * m_directionPlaces, 1, m_rowPlaces},
          {South * m_directionPlaces, m_columnPlaces, 1},
          {West * m_directionPlaces + maze.grid().columns() - 1, Place(-1), m_rowPlaces},
      }}
    , m_terrain(m_layouts.size() * m_directionPlaces / WordBits)
    , m_stops(m_layouts.size() * m_directionPlaces / WordBits)
    , m_blind(m_layouts.size() * m_directionPlaces / WordBits)
    , m_isReady(m_layouts.size() * m_directionPlaces / WordBits)
{}

void LineScanner::setGoals(const std::vector<CellId> &goals)
{
    forgetGoalLines();
    m_goalMoves.clear();
    for (const CellId goal : goals) {
        for (const Side back : m_maze.passages(goal))
            m_goalMoves.push_back(placeOf(m_maze.grid().position(goal), (back + 2) % 4) - 1);
    }
    std::ranges::sort(m_goalMoves);
    forgetGoalLines();
}

void LineScanner::forgetGoalLines()
{
    for (const Place move : m_goalMoves) {
        const Line line = lineAround(move);
        for (Place word = line.firstWord; word < line.endWord && m_isReady[word]; ++word) {
            m_isReady[word] = false;
            m_blind[word] = 0;
        }
    }
}

LineScanner::Line LineScanner::lineAround(Place place) const
{
    const auto direction = Side(place / m_directionPlaces);
    const Place places = direction == North || direction == South ? m_columnPlaces : m_rowPlaces;
    const Place number = place % m_directionPlaces / places;
    const Place first = direction * m_directionPlaces + number * places;
    return {direction, number, first / WordBits, (first + places) / WordBits};
}

void LineScanner::readLine(Line line)
{
    const Side direction = line.direction;
    const Place columns = m_maze.grid().columns();
    const bool isVertical = direction == North || direction == South;
    Place movesLeft = (isVertical ? m_maze.grid().rows() : columns) - 1;
    m_tilesRead += int(movesLeft);

    const Place start = direction == East || direction == South ? 0 : movesLeft;
    CellId tile = isVertical ? start * columns + line.number : line.number * columns + start;
    const CellId stride = SquareAdjacency(int(columns)).neighbour(0, direction);
    SideSet left = m_maze.passages(tile);
    for (Place word = line.firstWord; word < line.endWord; ++word) {
        const Place count = std::min(WordBits, movesLeft);
        Word moves = 0;
        Word turns = 0;
        for (Place bit = 0; bit < count; ++bit) {
            tile += stride;
            const SideSet entered = m_maze.passages(tile);
            moves |= Word(left.has(direction)) << bit;
            turns |= Word(!forcedTurns(left, entered, direction).isEmpty()) << bit;
            left = entered;
        }
        m_terrain[word] = {.walls = ~moves, .turns = moves & turns};
        movesLeft -= count;
    }
}

void LineScanner::prepareLine(Line line)
{
    // A line that has been read has a wall in its last word.
    if (m_terrain[line.endWord - 1].walls == 0)
        readLine(line);
    for (Place word = line.firstWord; word < line.endWord; ++word)
        m_stops[word] = m_terrain[word].walls | m_terrain[word].turns;
    for (auto move = std::ranges::lower_bound(m_goalMoves, line.firstWord * WordBits);
         move != m_goalMoves.end() && *move / WordBits < line.endWord; ++move)
        m_stops[*move / WordBits] |= Word(1) << *move % WordBits;

    // Backwards, since a wall blinds the tiles before it, as far as the previous stop.
    Word blindBeyond = 0;
    for (Place word = line.endWord; word-- > line.firstWord;) {
        const Word clear = ~m_stops[word];
        m_blind[word] = spreadDown(m_terrain[word].walls | (clear & blindBeyond), clear);
        m_isReady[word] = true;
        blindBeyond = m_blind[word] << (WordBits - 1);
    }
}

} // namespace mazewright
