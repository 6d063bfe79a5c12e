#pragma once

#include "playback/playback.h"
#include "playback/solverlane.h"
#include "qtbase/job.h"

namespace mazewright {

/// Solvers on the document's maze: one in the editor, or several side by side. They follow every
/// edit, and each is also timed in the background, without animation.
class Race : public QObject
{
    Q_OBJECT

public:
    static constexpr int FewestCompared = 2;
    static constexpr int MostCompared = Comparison::MostViews;

    /// What the lanes are judged by.
    struct Measurements
    {
        /// One per lane; nothing for a solver that cannot run.
        std::vector<std::optional<double>> seconds;
        /// Both missing if there is no path.
        std::optional<std::size_t> fewestMoves;
        std::optional<double> leastCost;
    };

    Race(const MazeDocument &document, Playback &playback, QObject *parent = nullptr);

    /// What solve() runs. Its diagonal setting holds for every lane, and only on blocks.
    const SolverChoice &choice() const { return m_choice; }
    void setChoice(const SolverChoice &choice);
    /// The choice as it would run on the document's maze.
    SolverChoice fitted(SolverChoice choice) const;

    const std::vector<SolverLane *> &lanes() const { return m_lanes; }
    bool isComparing() const { return m_playback.keepsLanes() && !m_lanes.empty(); }
    /// Whether the lane, which has a run, starts and ends where the document does.
    bool sharesEnds(const SolverLane &lane) const;
    /// Missing until the lanes have been measured on the maze as it now is.
    const std::optional<Measurements> &measurements() const { return m_measurements; }

    /// During a comparison, runs that again.
    void solve();
    void compare(const std::vector<SolverChoice> &choices);
    void add(const SolverChoice &choice);
    /// Builds and runs again those programs that have been allowed, and races from the start. False
    /// if there are none.
    bool rerunPrograms();
    /// Runs every program, on the word of the user who has just chosen them.
    void trustPrograms();

    /// What the comparison is about, in the user's words. It ends with the comparison.
    const QString &caption() const { return m_caption; }
    void setCaption(const QString &caption);
    /// Missing unless there is one. Its layout and zoom are for the views to fill in.
    std::optional<Comparison> comparison() const;
    /// Sets it up again, paused at its step. No program of it is started.
    void restore(const Comparison &comparison);

signals:
    void choiceChanged();
    void lanesChanged();
    void measured();
    void captionChanged();

private:
    void startLanes(const std::vector<SolverChoice> &choices, Playback::OnStop onStop);
    enum class Programs { Run, Wait };
    std::unique_ptr<SolverLane> newLane(const SolverChoice &choice, Programs programs);

    void followLanes();
    void followDocument(const ChangeSet &cells);
    void measureLanes();

    const MazeDocument &m_document;
    Playback &m_playback;
    SolverChoice m_choice;
    QString m_caption;

    std::vector<SolverLane *> m_lanes;

    std::optional<Measurements> m_measurements;
    Job m_job;
};

} // namespace mazewright
