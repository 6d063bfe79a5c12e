#pragma once

#include "maze/maze.h"
#include "run/overlay.h"

#include <any>
#include <utility>

namespace mazewright {

/// Keeps the tables of one search for the next, since allocating and clearing an entry for every
/// cell takes far longer than a short search. It changes no result. For one thread.
class TableStore
{
public:
    /// Drops what was kept, unless it is for this maze or one that differs only in its ends.
    void prepareFor(const Maze &maze)
    {
        if (m_maze)
            m_maze->setEnds(maze.ends());
        if (m_maze != maze) {
            *this = {};
            m_maze = maze;
        }
    }

    /// A table that nobody holds, as its last user left it, or else one made of the argument.
    template <class Table, class Argument>
    std::shared_ptr<Table> lend(const Argument &argument)
    {
        for (const std::any &kept : m_tables) {
            const auto *table = std::any_cast<std::shared_ptr<Table>>(&kept);
            if (table && table->use_count() == 1)
                return *table;
        }
        auto table = std::make_shared<Table>(argument);
        m_tables.emplace_back(table);
        return table;
    }

    /// For a Board. Empty if none were kept.
    std::vector<Mark> takeBlankMarks() { return std::exchange(m_blankMarks, {}); }
    void keepBlankMarks(std::vector<Mark> marks) { m_blankMarks = std::move(marks); }

private:
    std::optional<Maze> m_maze;
    std::vector<std::any> m_tables;
    std::vector<Mark> m_blankMarks;
};

} // namespace mazewright
