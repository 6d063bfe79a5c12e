#include "fitting/fitcells.h"

#include "base/error.h"
#include "fitting/clipping.h"
#include "fitting/placing.h"
#include "fitting/strips.h"

#include <map>
#include <set>

namespace mazewright {

namespace {

GridPtr tilingToCut(const GridSpec &spec)
{
    const GridType &type = checkGridSize(spec.id, spec.columns, spec.rows);
    if (type.hasBlocks)
        throw Error(Text::tr("blocks cannot be cut to a curve; choose a grid with thin walls"));
    if (std::int64_t(type.hasRings ? 3 * spec.rows : spec.columns) * spec.rows > MostCellsToFit)
        throw Error(Text::tr("a fitted maze is limited to a grid of 250,000 cells"));
    return Grid::create(spec);
}

[[noreturn]] void failForRoom()
{
    throw Error(Text::tr("at this size the picture has no room for a maze; use more cells, or a "
                         "picture with larger areas"));
}

/// Moves the fitting so that its bounds start at the origin, and rounds it as a file will.
void settle(Fitting &fitting)
{

    const Rect bounds = fitting.frame.empty() ? fitting.artwork.bounds() : boundsOf(fitting.frame);
    const auto moved = [shift = bounds.topLeft() - Point{Fitting::Margin, Fitting::Margin}](
                           Point point) { return snapped(point - shift); };
    const auto move = [&](Polyline &line) { std::ranges::transform(line, line.begin(), moved); };
    fitting.artwork.changePoints(moved);
    std::ranges::for_each(fitting.frame, move);
    std::ranges::for_each(fitting.filled, move);
    for (Fitting::Cell &cell : fitting.cells) {
        cell.centre = moved(cell.centre);
        cell.room = snapped({cell.room, 0}).x;
        std::ranges::for_each(cell.floor, move);
    }
    for (Fitting::Link &link : fitting.links) {
        for (Point *point : {&link.from, &link.to, &link.door})
            *point = moved(*point);
        for (Polyline *line : {&link.bendsInOne, &link.bendsInOther, &link.slot})
            move(*line);
        std::ranges::for_each(link.walls, move);
        std::ranges::for_each(link.rails, move);
    }
    for (Fitting::FixedWall &wall : fitting.fixedWalls)
        move(wall.line);
}

/// Takes the patches and their openings to a finished fitting.
class Fitter
{
public:
    Fitter(const GridSpec &spec, const Artwork &artwork, const Progress &progress)
        : m_progress(progress)
        , m_tiling(tilingToCut(spec))
        , m_placement(placeOn(*m_tiling, artwork))
        , m_floor(m_placement.floor())
        , m_patches(*m_tiling, m_floor, progress)
    {}

    FittedCells fit(bool joinsPieces) &&
    {
        if (m_patches.count() < 2)
            failForRoom();
        const Artwork &artwork = m_placement.artwork;
        Openings openings = openingsInFences(m_patches, m_progress);
        FittedCells result{.pieces = int(groupsOf(openings).size())};
        Strips strips(m_patches, openings, m_progress);
        const Polygons outline =
            withoutHoles(artwork.isHole ? m_placement.frame : united(m_floor, artwork.ink));
        const std::vector<PatchId> regions = openings.groups();
        if (artwork.isDrawing())
            strips.keepDoorsInside(outline);
        if (joinsPieces && !artwork.isHole)
            strips.addDoors(longestDoor());
        if (joinsPieces && artwork.isDrawing())
            strips.addSpareDoors(regions);
        chooseCells(openings, joinsPieces || artwork.isHole);
        addNooks();
        strips.addGates(m_kept, outline);

        Fitting fitting{.artwork = artwork, .frame = m_placement.frame, .filled = pocketsToFill()};
        addLinks(fitting, openings);
        addCells(fitting);
        settle(fitting);
        result.grid = Grid::createFitted(m_tiling->spec(), std::move(fitting));
        return result;
    }

private:
    /// A bridge between letters may be long. A door in a drawing only passes through a line or two.
    double longestDoor() const
    {
        const Rect bounds = m_tiling->geometry().bounds();
        const double size = std::max(bounds.width(), bounds.height());
        return m_placement.artwork.isDrawing() ? std::max(3.2, 0.15 * size) : size;
    }

    /// Those of two patches or more.
    std::vector<std::vector<PatchId>> groupsOf(Openings &openings) const
    {
        std::map<PatchId, std::vector<PatchId>> byLeader;
        for (PatchId patch = 0; patch < m_patches.count(); ++patch)
            byLeader[openings.groupOf(patch)].push_back(patch);
        std::vector<std::vector<PatchId>> groups;
        for (auto &[leader, group] : byLeader) {
            if (group.size() > 1)
                groups.push_back(std::move(group));
        }
        return groups;
    }

    void chooseCells(Openings &openings, bool onlyLargestGroup)
    {
        std::vector<std::vector<PatchId>> groups = groupsOf(openings);
        if (groups.empty())
            failForRoom();
        if (onlyLargestGroup)
            groups = {std::ranges::max(groups, {}, [](const auto &group) { return group.size(); })};
        for (const std::vector<PatchId> &group : groups)
            m_kept.insert(m_kept.end(), group.begin(), group.end());
        std::ranges::sort(m_kept, {}, [this](PatchId patch) {
            return std::pair(m_patches.mainScrap(patch).source, patch);
        });
        m_cellOf.assign(m_patches.count(), NoCell);
        for (CellId cell = 0; cell < m_kept.size(); ++cell) {
            m_cellOf[m_kept[cell]] = cell;
            m_rows.push_back(m_tiling->position(m_patches.mainScrap(m_kept[cell]).source).y);
        }
    }

    /// A patch that no way leads to becomes part of a cell beside it, so that no wall seals it off.
    void addNooks()
    {
        for (bool hasJoined = true; std::exchange(hasJoined, false);) {
            for (PatchId patch = 0; patch < m_patches.count(); ++patch) {
                if (m_cellOf[patch] != NoCell)
                    continue;
                std::vector<Fence> fences = m_patches.fencesOf(patch);
                std::erase_if(
                    fences, [this](const Fence &fence) { return m_cellOf[fence.other] == NoCell; });
                if (fences.empty())
                    continue;
                m_patches.join(std::ranges::max(
                    fences, {}, [](const Fence &fence) { return lengthOf(fence.line); }));
                hasJoined = true;
            }
        }
    }

    /// In a shape, white that the border shuts off, from sight or from a pencil, would look like a
    /// mistake.
    Polygons pocketsToFill() const
    {
        if (m_placement.artwork.border.empty())
            return {};
        return united(pocketsBehind(0.125, 0), pocketsBehind(0.185, 0.02));
    }

    /// What is left of the floor without a cell, once it is narrowed by so much.
    Polygons pocketsBehind(double margin, double leastArea) const
    {
        Polygons pockets;
        for (const Polygons &piece : piecesOf(widened(m_floor, -margin))) {
            const auto isInPiece = [&](PatchId patch) {
                return encloses(piece, m_patches[patch].centre);
            };
            if (areaOf(piece) > leastArea && std::ranges::none_of(m_kept, isInPiece))
                std::ranges::copy(piece, std::back_inserter(pockets));
        }
        return pockets.empty() ? pockets : widened(pockets, margin + 0.02);
    }

    void addLinks(Fitting &fitting, const Openings &openings) const
    {
        std::set<SeamId> drawn;
        std::map<std::pair<CellId, CellId>, std::size_t> doors;
        for (const auto &[link, seams] : openings.all()) {
            if (m_cellOf[link.one] == NoCell)
                continue;
            Fitting::Link &added = fitting.links.emplace_back(link);
            added.one = m_cellOf[link.one];
            added.other = link.other == NoCell ? NoCell : m_cellOf[link.other];
            drawn.insert(seams.begin(), seams.end());
            if (!link.slot.empty())
                doors[std::minmax(added.one, added.other)] = fitting.links.size() - 1;
        }
        for (const PatchId patch : m_kept) {
            for (const SeamId id : m_patches[patch].seams) {
                if (!drawn.insert(id).second)
                    continue;
                const Seam &seam = m_patches.seam(id);
                const CellId one = m_cellOf[m_patches.patchOf(seam.one)];
                const CellId other = m_cellOf[m_patches.patchOf(seam.other)];
                // A door may widen a neck, and then takes over the wall across that.
                Polygons slot;
                if (const auto door = doors.find(std::minmax(one, other)); door != doors.end()) {
                    Fitting::Link &link = fitting.links[door->second];
                    slot = {link.slot};
                    std::ranges::copy(partsOf(seam.line, slot, Keep::Inside),
                                      std::back_inserter(link.walls));
                }
                for (Polyline &line : partsOf(seam.line, slot, Keep::Outside))
                    fitting.fixedWalls.push_back({one, other, std::move(line)});
            }
        }
    }

    void addCells(Fitting &fitting) const
    {
        std::vector<int> plainSides(m_kept.size());
        for (const Fitting::Link &link : fitting.links) {
            const int counts =
                link.slot.empty() && distance(link.door, between(link.from, link.to)) < 0.15
                    ? 1
                    : MaxSides;
            plainSides[link.one] += counts;
            if (link.other != NoCell)
                plainSides[link.other] += counts;
        }
        for (CellId cell = 0; cell < m_kept.size(); ++cell) {
            const Patch &patch = m_patches[m_kept[cell]];
            const Scrap &main = m_patches.mainScrap(m_kept[cell]);
            const int sides = m_tiling->sideCount(main.source);
            const bool isPlain = main.isWhole && patch.scraps.size() == 1
                                 && plainSides[cell] == sides && std::ssize(patch.seams) == sides;
            fitting.cells.push_back(
                {m_rows[cell], patch.centre, patch.room, isPlain, m_patches.floorOf(m_kept[cell])});
        }
    }

    const Progress &m_progress;
    GridPtr m_tiling;
    Placement m_placement;
    Polygons m_floor;
    Patchwork m_patches;
    /// For each cell, its patch and its row; and for each patch, its cell or NoCell.
    std::vector<PatchId> m_kept;
    std::vector<int> m_rows;
    std::vector<CellId> m_cellOf;
};

} // namespace

FittedCells fitCells(const GridSpec &spec, const Artwork &artwork, bool joinsPieces,
                     const Progress &progress)
{
    if (areaOf(artwork.area) <= 0)
        failForRoom();
    return Fitter(spec, artwork, progress).fit(joinsPieces);
}

Text sparsenessOf(const Fitting &fitting)
{
    // Beyond this much, a cell is a long limb without walls.
    constexpr double mostUsedByCell = 3.5;
    double used = 0;
    for (const Fitting::Cell &cell : fitting.cells)
        used += std::min(areaOf(cell.floor), mostUsedByCell);
    const Artwork &artwork = fitting.artwork;
    if (const double share = used / areaOf(Placement{artwork, fitting.frame}.floor()); share < 0.7)
        return Text::tr("%1 percent of the area is too narrow for passages at this size, or out of "
                        "reach; more cells would fill more of it")
            .arg(std::lround(100 * (1 - share)));
    // A drawing that is open at one side encloses far less than it shows.
    const double shown =
        std::max(areaOf(withoutHoles(artwork.ink)), 0.35 * areaOf(ringAround(artwork.bounds())));
    if (const double share = used / shown; artwork.isDrawing() && share < 0.3)
        return Text::tr("the maze fills only %1 percent of the drawing; take in more regions, or "
                        "close its outer line")
            .arg(std::lround(100 * share));
    return {};
}

bool isOutOfReach(const Fitting &fitting, Point share)
{
    const Rect bounds = fitting.artwork.bounds();
    const Point point =
        bounds.topLeft() + Point{share.x * bounds.width(), share.y * bounds.height()};
    return std::ranges::any_of(piecesOf(fitting.artwork.area), [&](const Polygons &region) {
        return encloses(region, point)
               && std::ranges::none_of(fitting.cells, [&region](const Fitting::Cell &cell) {
                      return encloses(region, cell.centre);
                  });
    });
}

} // namespace mazewright
