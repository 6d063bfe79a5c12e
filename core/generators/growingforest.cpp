// Grows several trees at once until they fill the grid, then joins them as Kruskal would. The maze
// falls into districts with one door between neighbours at most. About two steps per cell.

#include "generators/generator.h"
#include "generators/stages.h"

namespace mazewright {

Generator growingForestGenerator()
{
    return {
        .id = "growing-forest",
        .name = Text::tr("Growing forest"),
        .explanation =
            {
                .idea = Text::tr("Grows several trees at once until they meet, then opens just "
                                 "enough doors to join them."),
                .bias =
                    Text::tr("Districts parted by long walls, which the solution has to go round."),
                .cost = Text::tr("About two steps per cell."),
                .guarantees = Text::tr("Exactly one path between any two cells."),
                .pseudocode =
                    {
                        {0, Text::tr("make several random cells active"), Deed::Plant},
                        {0, Text::tr("while cells are active, choose one:")},
                        {1, Text::tr("carve into a new neighbour, make it active"), Deed::Carve},
                        {1, Text::tr("if there is none, retire the cell"), Deed::Retire},
                        {0, Text::tr("for each wall, in random order:")},
                        {1, Text::tr("if it parts two sets, open it and join them"), Deed::Join},
                        {1, Text::tr("otherwise leave it"), Deed::Skip},
                    },
            },
        .options =
            {
                {"trees", Text::tr("Trees"), Option::Range{1, 1000, 8}},
                {"mix", Text::tr("Growth from the newest cell (%)"), Option::Range{0, 100, 50}},
            },
        .counters = {Counter::Carved, Counter::Frontier, Counter::Sets},
        .marks = {Mark::Frontier, Mark::Visited},
        .pace = {.nanoseconds = 160},
        .start =
            [](const GeneratorContext &context, const OptionValues &options) {
                const GrowthPolicy policy{.newestPercent = options.whole("mix")};
                return inSequence(growTrees(context, policy, options.whole("trees")),
                                  joinRegions(context));
            },
    };
}

} // namespace mazewright
