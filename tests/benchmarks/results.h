#pragma once

#include <benchmark/benchmark.h>

#include <functional>

namespace mazewright {

/// Registers a benchmark whose loop by default runs once a repetition, and which leaves its figures
/// in the state's counters. An exception makes it fail.
benchmark::internal::Benchmark *addBenchmark(const std::string &name, int repetitions,
                                             const std::function<void(benchmark::State &)> &body);

/// Keeps the least value of each figure, since other load on the machine only ever adds to it.
class Results final : public benchmark::BenchmarkReporter
{
public:
    bool ReportContext(const Context &context) override;
    void ReportRuns(const std::vector<Run> &runs) override;

    /// NaN if the benchmark did not run.
    double figure(const std::string &benchmark, const std::string &counter = "seconds") const;
    bool hasErrors() const { return m_hasErrors; }

private:
    std::map<std::pair<std::string, std::string>, double> m_least;
    bool m_hasErrors = false;
};

// The tables are Markdown, as docs/performance.md has them.

/// Empty for NaN.
std::string formatFigure(double value, int decimals = 0);
/// The limit, and whether the value is within it. Empty if either is NaN.
std::string formatTarget(double value, double limit, int decimals = 0);
void printHeadings(const std::vector<std::string> &headings);
void printRow(const std::vector<std::string> &cells);

} // namespace mazewright
