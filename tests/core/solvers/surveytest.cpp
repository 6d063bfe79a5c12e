#include "solvers/survey.h"

#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {

class SurveyTest : public QObject
{
    Q_OBJECT

private slots:
    void aTrialHoldsTheFiguresOfARun()
    {
        const Trial trial = Trial::of({solve(blocksFrom({"S~G"}), {}), 0.5}, *Grid::create({}));
        QVERIFY(trial.found);
        QCOMPARE(trial.moves, 2.0);
        QCOMPARE(trial.cost, WaterCost + 1.0);
        QCOMPARE(trial.expanded, 3.0);
        QCOMPARE(trial.peakFrontier, 1.0);
        QCOMPARE(trial.seconds, 0.5);
        QCOMPARE(Trial::of({solve(blocksFrom({"S#G"}), {})}, *Grid::create({})).moves, 0.0);
    }

    void movesAndCostCountOnlyTheRunsThatFoundAPath()
    {
        const SurveyRow row = summarise({{true, 2, 20, 1}, {true, 6, 40, 3}, {false, 0, 0, 5}});
        QCOMPARE(row.runs, 3);
        QCOMPARE(row.found, 2);
        QCOMPARE(row.moves.mean, 4.0);
        QCOMPARE(row.cost.least, 20.0);
        QCOMPARE(row.cost.most, 40.0);
        QCOMPARE(row.expanded.mean, 3.0);
        QCOMPARE(row.expanded.deviation, 2.0);
    }

    void tooFewRunsGiveZeroes()
    {
        QCOMPARE(summarise({}).expanded.mean, 0.0);
        QCOMPARE(summarise({{true, 2}}).moves.deviation, 0.0);
    }
};

MAZEWRIGHT_SUITE(SurveyTest)

} // namespace mazewright

#include "surveytest.moc"
