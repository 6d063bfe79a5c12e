#pragma once

#include "playback/lane.h"
#include "solvers/solverrun.h"

namespace mazewright {

/// The solver's name, with the options that are not at their defaults; or a program's command.
QString describe(const SolverChoice &choice);

/// A solver at work on the document's maze.
class SolverLane : public Lane
{
    Q_OBJECT

public:
    SolverLane(const MazeDocument &document, SolverChoice choice);

    const SolverChoice &choice() const { return m_choice; }
    /// False for a program that came out of a file, until the user has agreed to it.
    virtual bool isAllowed() const { return true; }
    /// While the timeline is at its end.
    const std::optional<Solution> &solution() const { return m_solution; }
    /// The steps taken up to the timeline's position.
    std::uint64_t expanded() const;
    std::uint32_t counter(Counter which) const { return timeline() ? run().counter(which) : 0; }

    /// Only while there is a timeline.
    SolverRun &run() const { return static_cast<SolverRun &>(timeline()->run()); }

    /// After an edit. A live solver carries on; any other goes back to its start.
    virtual void followDocument();
    void setGoalReachable(bool isReachable) { m_isGoalReachable = isReachable; }

    Figure figure() const override;
    QString name() const override { return describe(m_choice); }
    std::vector<Count> counts() const override;
    QString status() const override;
    void restart() override;
    Legend legend() const override;
    std::vector<CodeLine> pseudocode() const override { return m_solver.explanation.pseudocode; }
    QString lastStep() const override;
    bool isEndless() const override { return m_solver.live && !m_isGoalReachable && !isAtEnd(); }

protected:
    /// Starts again, as a replay of this. Without one, the reason shows in its place.
    void replay(std::shared_ptr<const Transcript> transcript, Text reason = {});

private:
    void showResult(bool isShown) override;
    QString outcome() const;

    SolverChoice m_choice;
    const Solver &m_solver;
    Text m_obstacle;
    Text m_whyNoTranscript;
    std::optional<Solution> m_solution;
    Route m_route;
    bool m_isGoalReachable = true;
};

} // namespace mazewright
