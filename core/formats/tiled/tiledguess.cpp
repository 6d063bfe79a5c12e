#include "formats/tiled/tiledguess.h"

#include "formats/tiles/bitreadings.h"
#include "formats/tiles/idreadings.h"
#include "formats/tiles/symbolreadings.h"
#include "qtbase/qtext.h"

#include <ranges>
#include <span>

namespace mazewright {
namespace {

/// Whether a good part of the solid tiles stand alone, as tufts of grass do.
bool isStrewn(const Maze &blocks)
{
    const Grid &grid = blocks.grid();
    int solid = 0;
    int alone = 0;
    for (CellId tile = 0; tile < grid.cellCount(); ++tile) {
        if (!blocks.isSolid(tile))
            continue;
        int joints = 0;
        for (const Side side : grid.innerSides(tile))
            joints += int(blocks.isSolid(grid.neighbour({tile, side})));
        ++solid;
        alone += int(joints == 0);
    }
    return alone > 4 && 3 * alone > solid;
}

/// A layer of tiles, counted once. Its ids are not kept, since a map may have many huge layers.
struct CountedLayer
{
    const TiledLayer *layer = nullptr;
    /// The share of it that is empty.
    double gaps = 0;
    qsizetype kinds = 0;

    /// With more kinds of tile than can be judged.
    bool isArtwork() const { return kinds > 256; }
};

/// Those with tiles, the likeliest to hold the walls first.
std::vector<CountedLayer> rankedLayers(const TiledLayers &layers, const QRect &extent)
{
    std::vector<CountedLayer> ranked;
    // Walls are drawn above the ground.
    for (const TiledLayer &layer : layers | std::views::reverse) {
        if (!layer.hasTiles())
            continue;
        const std::vector<quint32> ids = idsOf(layer, extent);
        ranked.push_back({&layer, double(std::ranges::count(ids, 0U)) / double(ids.size()),
                          QSet(ids.begin(), ids.end()).size()});
    }
    std::ranges::stable_partition(ranked, [](const CountedLayer &counted) {
        return counted.layer->isNamedWall
               || counted.layer->name().contains("maze", Qt::CaseInsensitive);
    });
    // A layer that is all but empty has only things.
    std::ranges::stable_partition(ranked,
                                  [](const CountedLayer &counted) { return counted.gaps < 0.875; });
    return ranked;
}

class WallGuesser
{
public:
    WallGuesser(const TiledLayers &layers, const QRect &extent, const ReadOptions &options)
        : m_layers(rankedLayers(layers, extent))
        , m_extent(extent)
        , m_options(options)
    {}

    Maze guess(Notes &notes) const
    {
        Judge judge(m_options);
        const TiledLayer &first = *m_layers.front().layer;
        if (!m_options.wallCharacters.isEmpty()) {
            const SymbolGrid grid = symbolsOf(first);
            judge.add(
                from(first, {.maze = blocksOf(grid, givenLegend(grid, m_options.wallCharacters)),
                             .trust = Proposal::Trust::Rule}));
            return judge.verdict(notes, {});
        }
        const bool hasRivals = !first.isNamedWall && holdSeveralMazes();
        std::optional<Proposal> joined = first.isNamedWall ? std::nullopt : allLayersTogether();
        const bool isSplit = joined.has_value();
        // Over plain ground, strewn tiles are the only obstacles there are.
        const bool mayBeScenery =
            !first.isNamedWall
            && std::ranges::any_of(m_layers | std::views::drop(1),
                                   [](const CountedLayer &counted) { return counted.kinds > 8; });
        if (joined)
            judge.add(std::move(*joined));
        for (const CountedLayer &counted : m_layers) {
            if (judge.isSettled() || counted.isArtwork())
                continue;
            const TiledLayer &layer = *counted.layer;
            const SymbolGrid grid = symbolsOf(layer);
            proposeBitMasks(judge, grid, 1);
            for (Proposal &reading : readingsOfTileIds(grid, m_layers.size() == 1)) {
                const bool isInDoubt = hasRivals || (mayBeScenery && isStrewn(reading.maze));
                if (isInDoubt || &layer != &first || isSplit)
                    reading.trust = Proposal::Trust::Guess;
                reading.fit = std::min(reading.fit, isInDoubt ? Proposal::FairFit : 1);
                judge.add(from(layer, std::move(reading)));
            }
        }
        return judge.verdict(notes, hasRivals ? Text::tr("more than one of its layers holds a maze")
                                              : noLegendIsGood());
    }

private:
    SymbolGrid symbolsOf(const TiledLayer &layer) const
    {
        SymbolGrid grid;
        QString text;
        for (const quint32 id : idsOf(layer, m_extent)) {
            grid.add(text.setNum(id), {});
            if (grid.tileCount() % m_extent.width() == 0) {
                grid.endRow(0);
                reportProgress(m_options.progress, grid.rows(), m_extent.height());
            }
        }
        return grid;
    }

    /// Says which layer it is, if there are several.
    Proposal from(const TiledLayer &layer, Proposal reading) const
    {
        if (m_layers.size() > 1) {
            const Text note = Text::tr("of the map's %1 layers, \"%2\" was taken")
                                  .arg(m_layers.size())
                                  .arg(verbatim(layer.name()));
            reading.name = Text::tr("%1, %2").arg(note).arg(reading.name);
            reading.notes.insert(reading.notes.begin(), note);
        }
        return reading;
    }

    /// The border may lie in one layer and the inner walls in another. Nothing unless several
    /// layers with gaps each hold a good part of the walls, and together make a maze in a border.
    std::optional<Proposal> allLayersTogether() const
    {
        const GridPtr grid = Grid::create({"blocks", m_extent.width(), m_extent.height()});
        std::vector<bool> solid(grid->cellCount());
        int parts = 0;
        for (const CountedLayer &counted : m_layers) {
            if (3 * counted.gaps < 1 || 12 * counted.gaps > 11)
                continue;
            ++parts;
            const std::vector<quint32> ids = idsOf(*counted.layer, m_extent);
            for (CellId tile = 0; tile < ids.size(); ++tile)
                solid[tile] = solid[tile] || ids[tile] != 0;
        }
        Maze maze(grid, std::move(solid));
        if (parts < 2 || !isMazeInBorder(maze))
            return std::nullopt;
        const Text name = Text::tr("the tiles of %1 layers together as walls").arg(parts);
        return Proposal{name, std::move(maze), {Text::tr("took %1").arg(name)}};
    }

    /// Whether the likeliest layers, each by itself, make different mazes in a border.
    bool holdSeveralMazes() const
    {
        constexpr std::size_t most = 8;
        std::vector<Maze> mazes;
        for (const CountedLayer &counted :
             std::span(m_layers).first(std::min(m_layers.size(), most))) {
            if (m_layers.size() == 1 || counted.isArtwork())
                continue;
            Maze maze = std::move(readingsOfTileIds(symbolsOf(*counted.layer), false).front().maze);
            if (isMazeInBorder(maze))
                mazes.push_back(std::move(maze));
        }
        return std::ranges::adjacent_find(mazes, std::not_equal_to()) != mazes.end();
    }

    std::vector<CountedLayer> m_layers;
    QRect m_extent;
    const ReadOptions &m_options;
};

} // namespace

Maze guessTiledWalls(const TiledLayers &layers, const QRect &extent, const ReadOptions &options,
                     Notes &notes)
{
    return WallGuesser(layers, extent, options).guess(notes);
}

} // namespace mazewright
