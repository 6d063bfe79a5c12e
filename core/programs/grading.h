#pragma once

#include "solvers/solverrun.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace mazewright {

struct NamedMaze
{
    QString file;
    Maze maze;
};

/// How one solver did on one maze.
struct Grade
{
    QString file;
    /// With its transcript, if it is a program.
    SolverChoice choice;
    TimedSolution run;
    /// It gave a legal path, or rightly said that there is none. Missing until judge().
    std::optional<bool> isValid;
    bool isShortest = false;

    /// Throws Error with whyNotSolve(), or Cancelled.
    static Grade of(const NamedMaze &maze, const SolverChoice &choice,
                    const Progress &progress = {}, TableStore *tables = nullptr);
    /// A path is shortest if none costs less or, in a maze without mud and water, has fewer moves.
    void judge(const Maze &maze, const Progress &progress = {});

    QJsonObject toJson() const;
};

/// Every solver on every maze, on every core, judged, and in the order of the mazes. A build that
/// fails, or a maze that does not suit, is a result. It throws Error, before any runs, for a solver
/// that suits no maze. `more` can add to each result, and is called from several threads.
QJsonArray
gradeAll(const std::vector<NamedMaze> &mazes, const std::vector<SolverChoice> &choices,
         Progress &progress,
         const std::function<void(const Grade &, const Maze &, QJsonObject &)> &more = {});

/// A value of a result, for a table.
QString resultText(const QJsonValue &value);
/// With a header of the keys that any result has, in a fixed order.
QList<QStringList> resultsTable(const QJsonArray &results);

} // namespace mazewright
