#include "analysis/levelscale.h"
#include "analysis/statistics.h"
#include "base/catalogue.h"
#include "design/problems.h"
#include "formats/ruletexts.h"
#include "graphsearch.h"
#include "making/mazerequest.h"
#include "maze/distances.h"
#include "outline/motif.h"
#include "qtbase/qtext.h"
#include "support/arbitrary.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <rapidcheck.h>

namespace mazewright {

namespace {

/// On any grid with thin walls, sometimes woven or cut to a shape.
Maze anyMazeWith(const RulePlan &plan)
{
    std::vector<GridType> types = gridTypes();
    std::erase_if(types, [](const GridType &type) { return type.hasBlocks; });
    const GridType &type = types[anyNumber(0, int(types.size()) - 1)];
    const std::array generators{"backtracker", "kruskal", "hunt-and-kill"};
    MazeRequest request{
        .grid = {{std::string(type.id), anyNumber(10, 14), type.hasRings ? 7 : anyNumber(10, 14)}},
        .recipe = {.generator = generators.at(anyNumber(0, 2)), .seed = anySeed(), .rules = plan}};
    if (const int variant = anyNumber(0, 7); variant == 1 && type.canWeave() && !plan.hasNoWalls) {
        request.recipe.weave = 20;
    } else if (variant == 2 && plan.floors == 0) {
        request.grid.outline = outlineOf(formOf(*findById(outlineShapes(), "heart")));
        request.grid.sizeFor(130);
    }
    const Maze maze = request.make().maze;
    const Problems problems = findProblems(Places(maze), solutionOf(maze));
    RC_ASSERT(std::ranges::none_of(problems.listed, [&](const Problem &problem) {
        return problem.kind != Problem::Kind::Unreachable || !maze.grid().isWoven();
    }));
    RC_ASSERT(plan.trail || GraphSearch(maze).bestWay({}).size() == std::ssize(solutionOf(maze)));
    return maze;
}

int countOf(const GraphSearch &graph, const QString &key)
{
    return int(std::ranges::count_if(
        graph.nodes(), [&key](const auto &node) { return node.second.contains(key); }));
}

void proveKeys(const GraphSearch &graph, int keys)
{
    RC_ASSERT(countOf(graph, "key") == keys);
    for (int key = 1; key <= keys; ++key)
        RC_ASSERT(graph.bestWay({.withoutKey = key}).isEmpty());
}

void proveLinks(const Maze &maze, const RulePlan &plan)
{
    const GraphSearch graph(maze);
    const QList<int> way = graph.bestWay({});
    std::set<int> floors;
    QStringList kinds;
    for (qsizetype index = 1; index < way.size(); ++index) {
        floors.insert(graph.node(way[index])["floor"].toInt());
        kinds.append(graph.kindOfLink(way[index - 1], way[index]));
    }
    RC_ASSERT(plan.arrows > 0 || measure(maze).isPerfect());
    RC_ASSERT(std::ssize(floors) == std::max(1, plan.floors));
    RC_ASSERT(kinds.count("stair") >= plan.floors);
    RC_ASSERT(kinds.contains("portal") == (plan.portals > 0));
}

QString textsOn(const GraphSearch &graph, const QList<int> &way)
{
    QString texts;
    for (const int id : way)
        texts += graph.node(id)["text"].toString();
    return texts;
}

int valueOfSum(const QString &sum)
{
    static const QRegularExpression parts(R"(^(\d+)(\D)(\d+)$)");
    const QRegularExpressionMatch match = parts.match(sum);
    const int left = match.captured(1).toInt();
    const int right = match.captured(3).toInt();
    RC_ASSERT(right > 0);
    return std::map<QString, int>{{"+", left + right},
                                  {"−", left - right},
                                  {"×", left * right},
                                  {"÷", left % right == 0 ? left / right : -1}}
        .at(match.captured(2));
}

/// Reads the page as a pupil does: at each fork, exactly one way on must have the right answer.
void followAnswers(const GraphSearch &graph,
                   const std::function<QString(const QString &)> &answerTo)
{
    int asked = 0;
    for (int before = -1, here = graph.facts()["start"].toInt();
         !graph.facts()["goals"].toArray().contains(here);) {
        QList<QJsonObject> exits = graph.linksOf(here);
        exits.removeIf([before](const QJsonObject &link) { return link["target"] == before; });
        if (exits.size() > 1) {
            const QString right = answerTo(graph.node(here)["text"].toString());
            exits.removeIf([&](const QJsonObject &link) {
                return graph.node(link["target"].toInt())["text"] != right;
            });
            ++asked;
        }
        RC_ASSERT(exits.size() == 1);
        before = std::exchange(here, exits.first()["target"].toInt());
    }
    RC_ASSERT(asked > 0);
}

} // namespace

class RuleProofTest : public QObject
{
    Q_OBJECT

private slots:
    void withoutAnyOneKeyThereIsNoSolution()
    {
        QVERIFY(checkFewer([] {
            const int keys = anyNumber(1, 4);
            proveKeys(GraphSearch(anyMazeWith({.keys = keys})), keys);
        }));
    }

    void checkpointsMakeTheRouteLonger()
    {
        QVERIFY(checkFewer([] {
            const int stops = anyNumber(1, 5);
            const GraphSearch graph(anyMazeWith({.checkpoints = stops}));
            RC_ASSERT(countOf(graph, "checkpoint") == stops);
            RC_ASSERT(graph.bestWay({.ignoresCheckpoints = true}).size()
                      < graph.bestWay({}).size());
        }));
    }

    void ignoringTheArrowsGivesAShorterWay()
    {
        QVERIFY(checkFewer([] {
            const int arrows = anyNumber(1, 8);
            const Maze maze = anyMazeWith({.arrows = arrows});
            RC_ASSERT(std::ssize(maze.rules().arrows) == arrows);
            RC_ASSERT(GraphSearch(maze).bestWay({.ignoresArrows = true}).size()
                      < GraphSearch(maze).bestWay({}).size());
        }));
    }

    void floorsAndPortalsArePerfectAndUsed()
    {
        QVERIFY(checkFewer([] {
            const int portals = anyNumber(0, 3);
            const RulePlan plan{.floors = portals > 0 && anyNumber(0, 1) == 0 ? 0 : anyNumber(2, 5),
                                .portals = portals};
            proveLinks(anyMazeWith(plan), plan);
        }));
    }

    void exactlyOneStartSucceeds()
    {
        QVERIFY(checkFewer([] {
            const int count = anyNumber(2, 5);
            const Maze maze = anyMazeWith({.starts = count});
            const GraphSearch graph(maze);
            RC_ASSERT(graph.facts()["starts"].toArray().size() == count);
            for (const QJsonValue start : graph.facts()["starts"].toArray()) {
                RC_ASSERT(graph.bestWay({.start = start.toInt()}).isEmpty()
                          == (start != graph.facts()["start"]));
                RC_ASSERT(std::ranges::count(maze.openings(), CellId(start.toInt()), &Wall::cell)
                          == 1);
            }
        }));
    }

    void theSolutionSpellsTheMessage()
    {
        QVERIFY(checkFewer([] {
            const int times = anyNumber(1, 5);
            const GraphSearch graph(anyMazeWith(
                {.message = messageOf(QString("Zoe\u0308, <Мия> 7! ").repeated(times))}));
            RC_ASSERT(textsOn(graph, graph.bestWay({})) == QString("Zoë<Мия>7").repeated(times));
            RC_ASSERT(countOf(graph, "text") > 9 * times);
        }));
    }

    void followingATrailGivesExactlyOneWay()
    {
        using Test = std::function<bool(const QString &, const QString &)>;
        const std::vector<std::pair<std::string, Test>> trails{
            {"multiples:7", [](const QString &, const QString &to) { return to.toInt() % 7 == 0; }},
            {"even", [](const QString &, const QString &to) { return to.toInt() % 2 == 0; }},
            {"odd", [](const QString &, const QString &to) { return to.toInt() % 2 == 1; }},
            {"count:1",
             [](const QString &from, const QString &to) { return to.toInt() == from.toInt() + 1; }},
            {"count:5",
             [](const QString &from, const QString &to) { return to.toInt() == from.toInt() + 5; }},
            {"alphabet", [](const QString &from, const QString &to) {
                 return (to[0].unicode() - from[0].unicode() + 26) % 26 == 1;
             }}};
        QVERIFY(checkFewer([&trails] {
            const auto &[id, allows] = trails[anyNumber(0, 5)];
            const GraphSearch graph(
                anyMazeWith({.trail = ValueTrail::parse(id), .hasNoWalls = anyNumber(0, 1) == 1}));
            RC_ASSERT(countOf(graph, "text") == std::ssize(graph.nodes()));
            const QList<int> way = graph.bestWay({.allows = allows});
            RC_ASSERT(way.size() > 1);
            for (qsizetype index = 0; index + 1 < way.size(); ++index) {
                for (const QJsonObject &link : graph.linksOf(way[index])) {
                    const int next = link["target"].toInt();
                    RC_ASSERT(next == way.value(index - 1, -1)
                              || allows(textsOn(graph, {way[index]}), textsOn(graph, {next}))
                                     == (next == way[index + 1]));
                }
            }
        }));
    }

    void rightAnswersLeadToTheGoal()
    {
        QVERIFY(checkFewer([] {
            const Sums sums{Sums::Kind(anyNumber(0, 3)), anyNumber(2, 30)};
            followAnswers(GraphSearch(anyMazeWith({.sums = sums})),
                          [](const QString &sum) { return QString::number(valueOfSum(sum)); });
        }));
        QVERIFY(checkFewer([] {
            const std::vector<QuizItem> list{
                {"cat", "gato", {"perro"}}, {"dog", "perro"}, {"two", "2"}};
            followAnswers(GraphSearch(anyMazeWith({.questions = list})),
                          [&list](const QString &question) {
                              return toQString(std::ranges::find(list, question.toStdString(),
                                                                 &QuizItem::question)
                                                   ->right);
                          });
        }));
    }

    void kindsCombine()
    {
        QVERIFY(checkFewer([] {
            const RulePlan plan{.floors = 2,
                                .portals = anyNumber(0, 1),
                                .keys = anyNumber(1, 2),
                                .checkpoints = anyNumber(0, 2),
                                .arrows = anyNumber(0, 3),
                                .message = messageOf("WORD")};
            const Maze maze = anyMazeWith(plan);
            const GraphSearch graph(maze);
            proveKeys(graph, plan.keys);
            proveLinks(maze, plan);
            RC_ASSERT(textsOn(graph, graph.bestWay({})) == "WORD");
        }));
    }

    void aLevelCountsTheRules()
    {
        for (const int level : {2, 4}) {
            const Maze maze =
                MazeRequest{.recipe = {.generator = CraftedId, .seed = 1, .rules = {.keys = 2}},
                            .level = level,
                            .levelPicksGenerator = false}
                    .make()
                    .maze;
            Maze bare = maze;
            bare.setRules({});
            QCOMPARE(levelOfScore(*scoreOf(maze)).number, level);
            QVERIFY(scoreOf(bare) < scoreOf(maze));
        }
    }

    void whatCannotBeHadIsRefusedWithWhatToChange()
    {
        const auto refusal = [](int side, const RulePlan &plan) {
            return toQString(
                MazeRequest{.grid = {{"square", side, side}}, .recipe = {.rules = plan}}.whyNot());
        };
        VERIFY_CONTAINS(refusal(5, {.message = Message(30, "A")}),
                        "use more cells or a shorter message");
        VERIFY_CONTAINS(refusal(4, {.keys = 9}), "use more cells or fewer rules");
        VERIFY_CONTAINS(refusal(200, {.keys = 10}), "limit of 20,000,000");
        VERIFY_CONTAINS(refusal(10, {.keys = 1, .sums = Sums()}), "cannot be combined");
    }
};

MAZEWRIGHT_SUITE(RuleProofTest)

} // namespace mazewright

#include "ruleprooftest.moc"
