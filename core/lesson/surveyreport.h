#pragma once

#include "drawing/chart.h"
#include "playback/surveyjob.h"

#include <QList>
#include <QStringList>

namespace mazewright {

/// One of the figures that a survey takes of each run.
struct SurveyMeasure
{
    Text name;
    double Trial::*figure;
    Spread SurveyRow::*spread;
    /// It counts only the mazes that were solved.
    bool needsPath = false;
    double factor = 1;
    int decimals = 1;
};

const std::vector<SurveyMeasure> &surveyMeasures();

/// A survey at one size or at several, and what can be made of it.
struct SurveyReport
{
    SurveyPlan plan;
    /// For each size, a row for each solver.
    std::vector<std::vector<SurveyRow>> sizes;

    /// With no columns, at the plan's own size. Throws Error or Cancelled.
    static SurveyReport run(const SurveyPlan &plan, const std::vector<int> &columns,
                            Progress &progress);

    /// A row for each size and solver, with means and spreads, under a header.
    QList<QStringList> summary() const;
    /// A row for each maze and solver, under a header.
    QList<QStringList> everyMaze() const;
    /// Over several sizes the means by cells, and at one size all mazes from the least to the most.
    Chart chart(const SurveyMeasure &measure) const;
};

} // namespace mazewright
