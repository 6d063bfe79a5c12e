#include "solvers/linescanner.h"

namespace mazewright {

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
    , m_words(m_layouts.size() * m_directionPlaces / WordBits)
    , m_isFilled(m_layouts.size() * m_directionPlaces / WordBits)
{}

void LineScanner::setGoals(const std::vector<CellId> &goals)
{
    for (const Place move : m_goalMoves)
        m_isFilled[move / WordBits] = false;
    m_goalMoves.clear();

    for (const CellId goal : goals) {
        for (const Side back : m_maze.passages(goal)) {
            const Place move = placeOf(m_maze.grid().position(goal), back ^ 2) - 1;
            Word &word = wordAt(move);
            word.stops |= std::uint64_t(1) << move % WordBits;
            word.jumps |= std::uint64_t(1) << move % WordBits;
            m_goalMoves.push_back(move);
        }
    }
}

void LineScanner::fillWord(Place index)
{
    const Place columns = m_maze.grid().columns();
    const auto direction = Side(index * WordBits / m_directionPlaces);
    const bool isVertical = direction == North || direction == South;
    const Place linePlaces = isVertical ? m_columnPlaces : m_rowPlaces;
    const Place lineLength = isVertical ? m_maze.grid().rows() : columns;
    const Place line = index * WordBits % m_directionPlaces / linePlaces;
    const Place passed = index * WordBits % m_directionPlaces % linePlaces;
    const Place along = direction == East || direction == South ? passed : lineLength - 1 - passed;

    const SquareAdjacency tiles{int(columns)};
    CellId tile = isVertical ? along * columns + line : line * columns + along;
    SideSet left = m_maze.passages(tile);
    std::uint64_t moves = 0;
    std::uint64_t turns = 0;
    // No move leaves the last tile of a line.
    for (Place bit = 0; bit < std::min(WordBits, lineLength - 1 - passed); ++bit) {
        tile = tiles.neighbour(tile, direction);
        const SideSet entered = m_maze.passages(tile);
        moves |= std::uint64_t(left.has(direction)) << bit;
        turns |= std::uint64_t(!forcedTurns(left, entered, direction).isEmpty()) << bit;
        left = entered;
    }
    m_words[index] = {.stops = ~moves | turns, .jumps = moves & turns};
    m_isFilled[index] = true;
}

} // namespace mazewright
