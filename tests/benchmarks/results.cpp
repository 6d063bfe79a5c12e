#include "results.h"

#include <cmath>
#include <iomanip>
#include <iostream>
#include <sstream>

namespace mazewright {

benchmark::internal::Benchmark *addBenchmark(const std::string &name, int repetitions,
                                             const std::function<void(benchmark::State &)> &body)
{
    const auto guarded = [body](benchmark::State &state) {
        try {
            body(state);
        } catch (const std::exception &error) {
            state.counters["failed"] = 1;
            state.SetLabel(error.what());
            while (state.KeepRunning()) {
            }
        }
    };
    return benchmark::RegisterBenchmark(name.c_str(), guarded)
        ->Iterations(1)
        ->Repetitions(repetitions);
}

bool Results::ReportContext(const Context &context)
{
    PrintBasicContext(&std::cerr, context);
    return true;
}

void Results::ReportRuns(const std::vector<Run> &runs)
{
    for (const Run &run : runs) {
        const std::string &name = run.run_name.function_name;
        if (run.run_type != Run::RT_Iteration)
            continue;
        if (run.counters.contains("failed")) {
            std::cerr << name << " failed: " << run.report_label << '\n';
            m_hasErrors = true;
            continue;
        }
        for (const auto &[counter, value] : run.counters)
            m_least[{name, counter}] = std::fmin(figure(name, counter), value);
    }
}

double Results::figure(const std::string &benchmark, const std::string &counter) const
{
    const auto found = m_least.find({benchmark, counter});
    return found == m_least.end() ? std::nan("") : found->second;
}

std::string formatFigure(double value, int decimals)
{
    std::ostringstream text;
    if (!std::isnan(value))
        text << std::fixed << std::setprecision(decimals) << value;
    return text.str();
}

std::string formatTarget(double value, double limit, int decimals)
{
    if (std::isnan(value) || std::isnan(limit))
        return {};
    return formatFigure(limit, decimals) + (value <= limit ? "" : ", missed");
}

void printHeadings(const std::vector<std::string> &headings)
{
    std::cout << '\n';
    printRow(headings);
    printRow(std::vector<std::string>(headings.size(), "---"));
}

void printRow(const std::vector<std::string> &cells)
{
    for (const std::string &cell : cells)
        std::cout << "| " << cell << (cell.empty() ? "" : " ");
    std::cout << "|\n";
}

} // namespace mazewright
