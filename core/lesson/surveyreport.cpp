#include "lesson/surveyreport.h"

#include "playback/legend.h"
#include "playback/solverlane.h"
#include "qtbase/qtext.h"

#include <algorithm>

namespace mazewright {

namespace {

QString plainNumber(double value)
{
    return QString::number(value, 'g', 10);
}

std::vector<Point> rankedValues(const SurveyRow &row, const SurveyMeasure &measure)
{
    std::vector<double> values;
    for (const Trial &trial : row.trials) {
        if (trial.found || !measure.needsPath)
            values.push_back(trial.*measure.figure * measure.factor);
    }
    std::ranges::sort(values);
    std::vector<Point> points;
    for (std::size_t percent = 0; percent <= 100 && !values.empty(); ++percent)
        points.push_back({double(percent), values[percent * (values.size() - 1) / 100]});
    return points;
}

} // namespace

const std::vector<SurveyMeasure> &surveyMeasures()
{
    static const std::vector<SurveyMeasure> table{
        {Text::tr("Path length"), &Trial::moves, &SurveyRow::moves, true},
        {Text::tr("Cost"), &Trial::cost, &SurveyRow::cost, true},
        {Text::tr("Expanded"), &Trial::expanded, &SurveyRow::expanded},
        {Text::tr("Peak frontier"), &Trial::peakFrontier, &SurveyRow::peakFrontier},
        {Text::tr("Time (ms)"), &Trial::seconds, &SurveyRow::seconds, false, 1000, 3},
    };
    return table;
}

SurveyReport SurveyReport::run(const SurveyPlan &plan, const std::vector<int> &columns,
                               Progress &progress)
{
    SurveyReport report{plan};
    if (columns.empty())
        report.sizes.push_back(runSurvey(plan, progress));
    const double share = 1 / double(std::max<std::size_t>(1, columns.size()));
    for (const int size : columns) {
        const double done = share * double(report.sizes.size());
        report.sizes.push_back(runSurvey(plan.resized(size), progress, done, done + share));
    }
    return report;
}

QList<QStringList> SurveyReport::summary() const
{
    QStringList header{toQString(Text::tr("Solver")), toQString(Text::tr("Solved")),
                       toQString(Text::tr("Mazes"))};
    for (const SurveyMeasure &measure : surveyMeasures()) {
        for (const Text &part : {Text::tr("%1 mean"), Text::tr("%1 deviation"),
                                 Text::tr("%1 least"), Text::tr("%1 most")})
            header.append(toQString(part.arg(measure.name)));
    }
    QList<QStringList> table{header << toQString(Text::tr("Columns"))
                                    << toQString(Text::tr("Rows"))};

    for (const std::vector<SurveyRow> &rows : sizes) {
        for (std::size_t solver = 0; solver < rows.size(); ++solver) {
            const SurveyRow &row = rows[solver];
            QStringList line{describe(plan.solvers[solver]), plainNumber(row.found),
                             plainNumber(row.runs)};
            for (const SurveyMeasure &measure : surveyMeasures()) {
                const Spread &spread = row.*measure.spread;
                for (const double value :
                     {spread.mean, spread.deviation, spread.least, spread.most})
                    line.append(row.found > 0 || !measure.needsPath
                                    ? plainNumber(value * measure.factor)
                                    : QString());
            }
            table.append(line << plainNumber(row.trials.front().columns)
                              << plainNumber(row.trials.front().rows));
        }
    }
    return table;
}

QList<QStringList> SurveyReport::everyMaze() const
{
    QList<QStringList> table(1);
    for (const Text &name : {Text::tr("Columns"), Text::tr("Rows"), Text::tr("Seed"),
                             Text::tr("Solver"), Text::tr("Solved")})
        table.first().append(toQString(name));
    for (const SurveyMeasure &measure : surveyMeasures())
        table.first().append(toQString(measure.name));

    for (const std::vector<SurveyRow> &rows : sizes) {
        for (int maze = 0; maze < plan.mazes; ++maze) {
            const QString seed = QString::number(plan.request.numbered(maze).recipe.seed);
            for (std::size_t solver = 0; solver < rows.size(); ++solver) {
                const Trial &trial = rows[solver].trials[maze];
                QStringList line{plainNumber(trial.columns), plainNumber(trial.rows), seed,
                                 describe(plan.solvers[solver]), plainNumber(int(trial.found))};
                for (const SurveyMeasure &measure : surveyMeasures())
                    line.append(trial.found || !measure.needsPath
                                    ? plainNumber(trial.*measure.figure * measure.factor)
                                    : QString());
                table.append(line);
            }
        }
    }
    return table;
}

Chart SurveyReport::chart(const SurveyMeasure &measure) const
{
    const bool isSweep = sizes.size() > 1;
    Chart chart{
        toQString((isSweep ? Text::tr("%1: the mean, by cells in the maze")
                           : Text::tr("%1: from the least to the most, by per cent of the mazes"))
                      .arg(measure.name))};
    for (std::size_t solver = 0; solver < plan.solvers.size(); ++solver) {
        Chart::Line line{int(solver) + 1, laneColour(int(solver) + 1)};
        for (const std::vector<SurveyRow> &rows : sizes) {
            const SurveyRow &row = rows[solver];
            if (!isSweep)
                line.points = rankedValues(row, measure);
            else if (row.found > 0 || !measure.needsPath)
                line.points.push_back(
                    {row.trials.front().cells, (row.*measure.spread).mean * measure.factor});
        }
        if (!line.points.empty())
            chart.lines.push_back(std::move(line));
    }
    return chart;
}

} // namespace mazewright
