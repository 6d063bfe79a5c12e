#include "playback/solverlane.h"

#include "base/catalogue.h"
#include "drawing/theme.h"
#include "maze/moves.h"
#include "playback/stepwords.h"
#include "qtbase/qtext.h"

#include <QLocale>

namespace mazewright {

QString describe(const SolverChoice &choice)
{
    if (choice.program)
        return toQString(choice.program->name());
    const Solver &solver = solverOf(choice);
    const OptionValues standard(solver.options, {});
    const OptionValues chosen(solver.options, choice.options);
    QStringList parts;
    for (const Option &option : solver.options) {
        const auto *choices = std::get_if<Option::Choices>(&option.values);
        if (choices && chosen.choice(option.id) != standard.choice(option.id))
            parts.append(toQString(findById(*choices, chosen.choice(option.id))->name));
        if (!choices && chosen.number(option.id) != standard.number(option.id))
            parts.append(toQString(option.name) + u' '
                         + QLocale().toString(chosen.number(option.id), 'g', 10));
    }
    return toQString(solver.name) + (parts.isEmpty() ? QString() : " (" + parts.join(", ") + u')');
}

SolverLane::SolverLane(const MazeDocument &document, SolverChoice choice)
    : Lane(document)
    , m_choice(std::move(choice))
    , m_solver(solverOf(m_choice))
    , m_whyNoTranscript(Text::tr("the program has not been run"))
{
    SolverLane::restart();
}

void SolverLane::replay(std::shared_ptr<const Transcript> transcript, Text reason)
{
    m_choice.transcript = std::move(transcript);
    m_whyNoTranscript = std::move(reason);
    restart();
}

void SolverLane::followDocument()
{
    const Maze &maze = document().maze();
    if (timeline() && run().canCarryOnIn(maze)) {
        timeline()->stopRerunning();
        run().carryOnIn(maze);
        publish(false);
        return;
    }
    restart();
}

void SolverLane::restart()
{
    const Maze &maze = document().maze();
    m_obstacle = whyNotSolve(maze, m_choice);
    if (m_obstacle.isEmpty() && m_choice.program && !m_choice.transcript)
        m_obstacle = m_whyNoTranscript;
    const auto start = [maze, choice = m_choice] {
        return std::make_unique<SolverRun>(maze, choice, SolverRun::Audience::Watching);
    };
    setTimeline(m_obstacle.isEmpty() ? std::make_unique<Timeline>(start) : nullptr);
}

std::uint64_t SolverLane::expanded() const
{
    return timeline() ? run().expandedBy(timeline()->position()) : 0;
}

Figure SolverLane::figure() const
{
    const Look &look = document().puzzle().look;
    if (!timeline())
        return {document().maze(), look};
    return {run().maze(), look, &run().overlay(), &m_route};
}

std::vector<Lane::Count> SolverLane::counts() const
{
    std::vector<Count> values = countsOf(m_solver.counters);
    const bool walks =
        m_solver.learnsWalls || std::ranges::count(m_solver.counters, Counter::TrailLength) > 0;
    values.insert(values.begin(), {walks ? tr("Moves") : tr("Expanded"), expanded()});
    if (timeline() && m_solver.repairs && run().isEdited())
        values.insert(values.begin(), countsOf({Counter::SinceEdit}).front());
    return values;
}

Legend SolverLane::legend() const
{
    std::vector<Mark> marks = m_solver.marks;
    if (timeline() && m_solver.repairs && run().isEdited())
        marks.push_back(Mark::Kept);
    Legend legend = legendOf(figure(), marks);
    const Reading shown =
        timeline() ? run().overlay().reading(run().maze().ends().start) : Reading();
    if (m_solver.repairs || (shown.estimate >= 0 && shown.key >= 0))
        legend.append({{}, tr("f over g, h")});
    if (m_choice.program && m_solver.takesNotes)
        legend.append({{theme::KnownWall, tr("Its walls")}, {theme::FalseWall, tr("Not there")}});
    return legend;
}

QString SolverLane::lastStep() const
{
    if (!timeline())
        return toSentence(m_obstacle);
    return m_solution ? toSentence(verbatim(outcome())) : describeStep(run());
}

QString SolverLane::status() const
{
    if (!timeline())
        return toSentence(m_obstacle);
    const Standing held{NoCell, run().counter(Counter::Keys), run().counter(Counter::Checkpoints)};
    QStringList parts{outcome(),
                      m_solution ? QString() : toQString(describeHeld(run().maze().rules(), held)),
                      Lane::status()};
    parts.removeAll(QString());
    return parts.join(QStringView(u"  ·  "));
}

QString SolverLane::outcome() const
{
    if (!m_solution)
        return isEndless() ? tr("No way yet: open a wall") : QString();
    if (!m_solution->isFound())
        return tr("%1: %2").arg(toQString(nameOf(m_solution->outcome)),
                                toQString(m_solution->reason));
    if (m_solution->runSeconds)
        return tr("Fastest run %L1 s, path length %L2")
            .arg(*m_solution->runSeconds, 0, 'f', 2)
            .arg(m_solution->moves());
    if (m_choice.transcript && m_choice.transcript->mouse)
        return tr("Path length %L1, in the goal after %L2")
            .arg(m_solution->moves())
            .arg(m_choice.transcript->mouse->movesToGoal.value_or(0));
    if (m_solution->cost == double(m_solution->moves()))
        return tr("Path length %L1").arg(m_solution->moves());
    return tr("Path length %L1, cost %L2")
        .arg(m_solution->moves())
        .arg(m_solution->cost, 0, 'g', 6);
}

void SolverLane::showResult(bool isShown)
{
    m_solution = isShown ? std::optional(run().result()) : std::nullopt;
    m_route = isShown ? Route(run().maze().grid().geometry(), m_solution->path, m_solution->line)
                      : Route();
}

} // namespace mazewright
