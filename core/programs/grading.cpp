#include "programs/grading.h"

#include "base/error.h"
#include "formats/recipejson.h"
#include "programs/runprogram.h"
#include "qtbase/parallel.h"
#include "qtbase/qtext.h"

namespace mazewright {

namespace {

/// Builds it. Empty if that went well.
Text whyNotBuilt(const Program &program, const Progress &progress)
{
    try {
        buildProgram(program, progress);
        return {};
    } catch (const Error &error) {
        return verbatim(toQString(error.text()).section(u'\n', 0, 0));
    }
}

} // namespace

Grade Grade::of(const NamedMaze &maze, const SolverChoice &choice, const Progress &progress,
                TableStore *tables)
{
    Grade grade{maze.file, recorded(choice, maze.maze, progress)};
    grade.run = timedSolve(maze.maze, grade.choice, progress, tables);
    return grade;
}

void Grade::judge(const Maze &maze, const Progress &progress)
{
    const Solution &solution = run.solution;
    isValid = solution.isFound() || solution.outcome == Outcome::NoPath;
    if (!solution.isFound())
        return;
    const Maze &solved = choice.transcript ? choice.transcript->maze : maze;
    const auto best = [&](const char *id) {
        return solve(solved, {.id = id, .diagonal = choice.diagonal}, progress);
    };
    isShortest =
        solution.cost <= best("dijkstra").cost * (1 + 1e-9)
        || (!solved.hasCosts() && !choice.diagonal && solution.moves() == best("bfs").moves());
}

QJsonObject Grade::toJson() const
{
    const Solution &solution = run.solution;
    const QJsonValue none;
    // Qt keeps the keys sorted and in Latin-1, so this spares each a move and a conversion.
    QJsonObject json;
    const auto add = [&json](const char *key, const QJsonValue &value) {
        json.insert(QLatin1String(key), value);
    };
    add("cost", solution.isFound() ? solution.cost : none);
    add("expanded", qint64(solution.expanded));
    add("file", file);
    add("moves", solution.isFound() ? qint64(solution.moves()) : none);
    add("options", mazewright::toJson(choice.options));
    add("outcome", toQString(idOf(solution.outcome)));
    add("peakFrontier", qint64(solution.peakFrontier));
    add("reason", solution.isFound() ? none : toQString(solution.reason));
    add("seconds", run.seconds);
    add("solver", toQString(choice.program ? choice.program->command : choice.id));
    if (isValid) {
        json["valid"] = *isValid;
        json["shortest"] = solution.isFound() ? isShortest : none;
    }
    if (choice.program && !choice.program->folder.empty())
        json["folder"] = toQString(choice.program->folder);
    if (solution.runSeconds)
        json["runSeconds"] = *solution.runSeconds;
    if (choice.transcript && choice.transcript->mouse) {
        const auto &[movesToGoal, turns, score] = *choice.transcript->mouse;
        json["movesToGoal"] = movesToGoal ? qint64(*movesToGoal) : none;
        json["turns"] = qint64(turns);
        json["score"] = score;
    }
    return json;
}

QJsonArray gradeAll(const std::vector<NamedMaze> &mazes, const std::vector<SolverChoice> &choices,
                    Progress &progress,
                    const std::function<void(const Grade &, const Maze &, QJsonObject &)> &more)
{
    const auto obstacleOf = [](const Maze &maze, const SolverChoice &choice) {
        const bool lacksEnds =
            !choice.isMmsProgram() && (maze.ends().start == NoCell || maze.ends().goals.empty());
        return lacksEnds ? problemWithEnds(maze) : whyNotSolve(maze, choice);
    };
    std::vector<Text> buildFailures;
    for (const SolverChoice &choice : choices) {
        const auto suits = [&](const NamedMaze &any) {
            return obstacleOf(any.maze, choice).isEmpty();
        };
        if (!mazes.empty() && std::ranges::none_of(mazes, suits))
            throw Error(Text::verbatim("%1: %2")
                            .arg(verbatim(mazes[0].file))
                            .arg(obstacleOf(mazes[0].maze, choice)));
        buildFailures.push_back(choice.program ? whyNotBuilt(*choice.program, progress) : Text());
    }

    std::vector<QJsonObject> results(mazes.size() * choices.size());
    std::atomic<int> done = 0;
    forEachInParallel(int(results.size()), [&](int index) {
        const NamedMaze &maze = mazes[index / choices.size()];
        const SolverChoice &choice = choices[index % choices.size()];
        Grade grade{maze.file, choice, {}, false};
        if (const Text &failure = buildFailures[index % choices.size()]; !failure.isEmpty()) {
            grade.run.solution = {.outcome = Outcome::Crashed, .reason = failure};
        } else if (const Text obstacle = obstacleOf(maze.maze, choice); !obstacle.isEmpty()) {
            grade.run.solution = {.outcome = Outcome::GaveUp, .reason = obstacle};
        } else {
            grade = Grade::of(maze, choice, progress);
            grade.judge(maze.maze, progress);
        }
        results[index] = grade.toJson();
        if (more)
            more(grade, maze.maze, results[index]);
        progress.report(++done / double(results.size()));
    });
    QJsonArray json;
    std::ranges::copy(results, std::back_inserter(json));
    return json;
}

QString resultText(const QJsonValue &value)
{
    if (value.isString())
        return value.toString();
    if (value.isBool())
        return value.toBool() ? "true" : "false";
    if (const qint64 whole = value.toInteger(-1); whole >= 0)
        return QString::number(whole);
    if (value.isDouble())
        return toQString(formatNumber(std::round(value.toDouble() * 1e9) / 1e9));
    QStringList parts;
    if (value.isObject()) {
        for (const QString &key : value.toObject().keys())
            parts.append(key + u'=' + value[key].toString());
        return parts.join(u' ');
    }
    // A cell is X,Y, and a path is cells with spaces between them.
    const QJsonArray items = value.toArray();
    for (const auto &item : items)
        parts.append(resultText(item));
    return parts.join(value[0].isArray() ? u' ' : u',');
}

QList<QStringList> resultsTable(const QJsonArray &results)
{
    // Latin-1 is how Qt stores the keys, and the quickest to look up.
    using Keys = QList<QLatin1String>;
    const auto keysOf = [](std::initializer_list<const char *> names) {
        return Keys(names.begin(), names.end());
    };
    const Keys extras =
        keysOf({"start", "goal", "optimal", "movesToGoal", "turns", "score", "folder"});
    // One pass for all of them, since thousands of results do not stay in the processor's cache.
    Keys unused = extras + keysOf({"valid", "path", "runSeconds"});
    for (const auto &result : results)
        unused.removeIf([row = result.toObject()](QLatin1String key) { return row.contains(key); });
    const auto isUsed = [&unused](const char *key) { return !unused.contains(QLatin1String(key)); };

    // Scripts count the columns of the table for one maze, so that one gains none.
    const bool isGraded = isUsed("valid");
    Keys keys = isGraded ? keysOf({"file", "solver", "outcome", "valid", "shortest"})
                         : keysOf({"solver", "outcome"});
    keys += keysOf({"moves", "cost", "expanded", "peakFrontier", "seconds"});
    std::ranges::copy_if(extras, std::back_inserter(keys),
                         [&](QLatin1String key) { return !unused.contains(key); });
    keys += keysOf({"options", "reason"});
    if (isUsed("path"))
        keys += keysOf({"path"});
    if (isUsed("runSeconds") && (isGraded || results.size() == 1))
        keys += keysOf({"runSeconds"});

    QList<QStringList> table{QStringList(keys.begin(), keys.end())};
    for (const auto &result : results) {
        const QJsonObject row = result.toObject();
        table.emplace_back().reserve(keys.size());
        for (const QLatin1String key : std::as_const(keys))
            table.last().append(resultText(row.value(key)));
    }
    return table;
}

} // namespace mazewright
