#pragma once

#include "documents/mazedocument.h"
#include "making/mazerequest.h"

namespace mazewright {

/// Short enough to read out or write down.
std::uint64_t freshSeed();

/// What the docks say about the next maze of one document.
class MazeSettings : public QObject
{
    Q_OBJECT

public:
    struct Values
    {
        GridSpec grid;
        Recipe recipe;
        /// Otherwise each maze gets a fresh seed.
        bool keepsSeed = false;
        /// The next maze takes over the start, goals and openings of the open one.
        bool keepsEnds = false;
        // As in MazeRequest.
        int level = 0;
        bool levelPicksSize = true;
        bool levelPicksGenerator = false;
        double aspect = MazeRequest::UsualAspect;

        bool operator==(const Values &) const = default;
    };

    explicit MazeSettings(const MazeDocument &document, QObject *parent = nullptr);

    /// They follow the document's grid and recipe whenever those change, but for a seed that is
    /// kept.
    const Values &values() const { return m_values; }
    void set(const Values &values);
    /// Unless the seed is kept and not `evenIfKept`.
    void drawSeed(bool evenIfKept = false);

    /// The values with the document's outline and, on its own kind of grid, its sketch.
    MazeRequest request() const;
    /// For making these cells of the document afresh.
    MazeRequest requestFor(Mask selection) const;

    /// A level is about to be made like this, so the docks should show its size and generator.
    void showChoices(const GridSpec &grid, const Recipe &recipe);
    /// Call before the document gets a maze made from these settings. It is then not followed,
    /// which would overwrite what the user has set up in the meantime.
    void skipFollowing(const MadeMaze &made);
    /// Says what the mask of this grid was fitted from.
    void rememberOutline(const GridPtr &grid, const Outline &outline);

signals:
    /// request() may give something else.
    void changed();

private:
    void followDocument();

    const MazeDocument &m_document;
    Values m_values;
    GridPtr m_followedGrid;
    std::optional<Recipe> m_followedRecipe;
    std::optional<Outline> m_outline;
    /// The outline holds for as long as the document has this grid's mask.
    GridPtr m_outlineGrid;
};

} // namespace mazewright
