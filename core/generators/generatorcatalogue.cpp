#include "generators/generator.h"

namespace mazewright {

// NOLINTBEGIN(readability-redundant-declaration): a unity batch may hold the definitions too.
Generator backtrackerGenerator();
Generator huntAndKillGenerator();
Generator kruskalGenerator();
Generator primGenerator();
Generator primFrontierGenerator();
Generator growingTreeGenerator();
Generator wilsonGenerator();
Generator aldousBroderGenerator();
Generator ellerGenerator();
Generator sidewinderGenerator();
Generator binaryTreeGenerator();
Generator divisionGenerator();
Generator growingForestGenerator();
Generator originShiftGenerator();
Generator northWestEastGenerator();
Generator roomsGenerator();
Generator cavesGenerator();
Generator craftedGenerator();
// NOLINTEND(readability-redundant-declaration)

const std::vector<Generator> &generators()
{
    static const std::vector<Generator> table{
        backtrackerGenerator(),   huntAndKillGenerator(),  kruskalGenerator(),
        primGenerator(),          primFrontierGenerator(), growingTreeGenerator(),
        wilsonGenerator(),        aldousBroderGenerator(), ellerGenerator(),
        sidewinderGenerator(),    binaryTreeGenerator(),   divisionGenerator(),
        growingForestGenerator(), originShiftGenerator(),  northWestEastGenerator(),
        roomsGenerator(),         cavesGenerator(),        craftedGenerator(),
    };
    return table;
}

} // namespace mazewright
