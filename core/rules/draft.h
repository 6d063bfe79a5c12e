#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "base/random.h"
#include "rules/ruleplan.h"
#include "rules/tree.h"

namespace mazewright {

/// This maze has no room for what is asked, though another of its size may have.
class NoRoom : public Error
{
public:
    using Error::Error;
};

/// A perfect maze with a start and a goal, on its way to having rules.
struct Draft
{
    const RulePlan &plan;
    Maze maze;
    Random random;
    /// Makes another maze like the first, from a seed.
    std::function<Maze(std::uint64_t)> carve;
    bool keepsWalls = false;
    const Progress &progress;
    /// What could not be done as asked.
    std::vector<Text> notes;

    /// No end, crossing or piece of a rule is on it.
    bool isBare(CellId cell) const;
    /// An open wall that is no part of a crossing, and has no door or arrow.
    bool isBare(Passage passage) const;
    /// How often to try something that reads the whole maze: `most` times, or fewer on a large one.
    int triesFor(int most) const;

    template <class Items>
    auto anyOf(const Items &items)
    {
        return items[random.below(std::uint32_t(items.size()))];
    }

    /// Shuts a passage between two cells of the tree, to make up for a new way between them.
    /// Nothing if the one that was drawn by lot cannot be shut.
    std::optional<Passage> cutBetween(const Tree &tree, CellId one, CellId other);
    /// Moves one wall at a time to lower the cost, until that is 0 or the tries are used up. The
    /// maze stays perfect.
    void rewire(const std::function<int(const Tree &)> &costOf);
};

} // namespace mazewright
