#include "commandbenchmarks.h"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cmath>
#include <filesystem>

namespace mazewright {
namespace {

rusage runToEnd(std::vector<std::string> command)
{
    std::vector<char *> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string &argument : command)
        arguments.push_back(argument.data());
    arguments.push_back(nullptr);

    pid_t child = 0;
    if (posix_spawn(&child, arguments.front(), nullptr, nullptr, arguments.data(), environ) != 0)
        throw std::runtime_error("cannot start " + command.front());
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) != child || status != 0)
        throw std::runtime_error("the command did not succeed");
    return usage;
}

double secondsOf(timeval time)
{
    return double(time.tv_sec) + double(time.tv_usec) / 1e6;
}

void addCommand(const std::string &name, int repetitions, const std::string &format,
                const std::vector<std::string> &options, const std::string &verb = "generate")
{
    addBenchmark("command-" + name, repetitions, [format, options, verb](benchmark::State &state) {
        const std::filesystem::path file =
            std::filesystem::temp_directory_path()
            / ("mazewright-benchmark-" + std::to_string(getpid()) + '.' + format);
        std::vector<std::string> command{CLI_PATH, verb, "--seed", "1", "-o", file};
        command.insert(command.end(), options.begin(), options.end());
        while (state.KeepRunning()) {
            const auto start = std::chrono::steady_clock::now();
            const rusage usage = runToEnd(command);
            state.counters["elapsed"] =
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
            state.counters["seconds"] = secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime);
            state.counters["memory"] = double(usage.ru_maxrss) * 1024;
            state.counters["file"] = double(std::filesystem::file_size(file));
            std::filesystem::remove(file);
        }
    });
}

} // namespace

void addCommandBenchmarks()
{
    addCommand("backtracker", 1, "maze", {"--size", "4096x4096"});
    addCommand("kruskal", 1, "maze", {"--size", "4096x4096", "--algorithm", "kruskal"});
    // The quickest generator, so that its own variation does not hide the rest.
    addCommand("overhead", 10, "maze", {"--size", "2000x2000", "--algorithm", "binary-tree"});
    addCommand("start", 10, "maze", {"--size", "2x2"});
    addCommand("svg", 3, "svg", {"--size", "1000x1000"});
    addCommand("voronoi", 2, "maze", {"--size", "1000x1000", "--grid", "voronoi"});
    addCommand("weave", 2, "maze", {"--size", "1000x1000", "--weave", "50"});
    addCommand("text", 1, "maze", {"--size", "4096x4096", "--mask-text", "MAZE"});
    for (const std::string grid : {"square", "voronoi"})
        addCommand("fitted-" + grid, 5, "svg",
                   {"--grid", grid, "--mask-shape", "cat", "--fit", "--cells", "2000"});
    addCommand("drawing", 5, "svg", {"--drawing-text", "\U0001F418", "--cells", "2000"});
    addCommand("themed-book", 1, "pdf",
               {"--theme", "garden", "--count", "160", "--print-on-demand"}, "book");
    addCommand("childrens-book", 1, "pdf", {"--preset", "children", "--count", "176"}, "book");
}

void printCommandTable(const Results &results)
{
    const auto print = [](const std::string &what, double value, double limit = std::nan("")) {
        if (!std::isnan(value))
            printRow({what, formatFigure(value, value < 10 ? 1 : 0), formatTarget(value, limit)});
    };
    const auto milliseconds = [&](const char *name) { return results.figure(name) * 1000; };
    const auto megabytes = [&](const char *name, const char *counter) {
        return results.figure(name, counter) / 1e6;
    };

    printHeadings({"`generate`, whole process", "Measured", "Target"});
    print("Backtracker at 4096 x 4096, peak MB", megabytes("command-backtracker", "memory"), 120);
    print("Kruskal at 4096 x 4096, peak MB", megabytes("command-kruskal", "memory"), 300);
    print("2000 x 2000, ms beyond the algorithm",
          milliseconds("command-overhead") - milliseconds("binary-tree/2000"), 15);
    print("2 x 2, ms", milliseconds("command-start"));
    print("SVG of 1000 x 1000, ms", milliseconds("command-svg"), 500);
    print("SVG of 1000 x 1000, MB", megabytes("command-svg", "file"), 6);
    print("Voronoi at 1000 x 1000, ms", milliseconds("command-voronoi"));
    print("Weave at 1000 x 1000, ms", milliseconds("command-weave"));
    print("Text outline at 4096 x 4096, ms", milliseconds("command-text"));
    print("A cat in 2,000 fitted squares, as SVG, ms", milliseconds("command-fitted-square"), 500);
    print("The same in Voronoi cells, ms", milliseconds("command-fitted-voronoi"), 500);
    print("2,000 cells in a drawing, with its tracing, ms", milliseconds("command-drawing"));
    print("`book`, 200 themed pages, s elapsed", results.figure("command-themed-book", "elapsed"),
          10);
    print("The same, MB", megabytes("command-themed-book", "file"), 20);
    print("200 pages of the `children` preset, s elapsed",
          results.figure("command-childrens-book", "elapsed"), 10);
    print("The same, MB", megabytes("command-childrens-book", "file"), 20);
}

} // namespace mazewright
