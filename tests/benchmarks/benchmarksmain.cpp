#include "algorithmbenchmarks.h"
#include "commandbenchmarks.h"
#include "stallbenchmarks.h"

int main(int argc, char *argv[])
{
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;

    // First, because a child's peak memory starts from that of this process.
    mazewright::addCommandBenchmarks();
    mazewright::addAlgorithmBenchmarks();
    mazewright::addStallBenchmarks();

    mazewright::Results results;
    benchmark::RunSpecifiedBenchmarks(&results);
    benchmark::Shutdown();

    mazewright::printAlgorithmTables(results);
    mazewright::printStallTable(results);
    mazewright::printCommandTable(results);
    return results.hasErrors() ? 1 : 0;
}
