#include "playback/race.h"

#include "playback/programlane.h"
#include "playback/samples.h"

namespace mazewright {
namespace {

/// A small maze is solved in microseconds, so the best of several runs is taken.
double bestTime(const Maze &maze, const SolverChoice &choice, const Progress &progress)
{
    double best = std::numeric_limits<double>::infinity();
    double total = 0;
    TableStore tables;
    for (int run = 0; run < 20 && total < 0.02; ++run) {
        const double seconds = timedSolve(maze, choice, progress, &tables).seconds;
        best = std::min(best, seconds);
        total += seconds;
    }
    return best;
}

Race::Measurements findOptimum(const Maze &maze, bool diagonal, const Progress &progress)
{
    Race::Measurements optimum;
    if (const Solution fewest = solve(maze, {.id = "bfs", .diagonal = diagonal}, progress);
        fewest.isFound()) {
        optimum.fewestMoves = fewest.moves();
        optimum.leastCost =
            !maze.hasCosts() && !diagonal
                ? fewest.cost
                : solve(maze, {.id = "dijkstra", .diagonal = diagonal}, progress).cost;
    }
    return optimum;
}

} // namespace

Race::Race(const MazeDocument &document, Playback &playback, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_playback(playback)
{
    connect(&playback, &Playback::lanesChanged, this, &Race::followLanes);
    connect(&document, &MazeDocument::mazeChanged, this, &Race::followDocument);
}

void Race::setChoice(const SolverChoice &choice)
{
    if (std::exchange(m_choice, choice) != m_choice)
        emit choiceChanged();
}

SolverChoice Race::fitted(SolverChoice choice) const
{
    choice.diagonal = m_choice.diagonal && m_document.maze().grid().hasBlocks();
    return choice;
}

void Race::solve()
{
    if (isComparing()) {
        m_playback.rewind();
        m_playback.play();
    } else {
        startLanes({m_choice}, Playback::OnStop::Clear);
    }
}

void Race::compare(const std::vector<SolverChoice> &choices)
{
    startLanes(choices, Playback::OnStop::Rewind);
}

void Race::add(const SolverChoice &choice)
{
    if (!isComparing() || std::ssize(m_lanes) >= MostCompared)
        return;
    SolverChoice onEqualTerms = choice;
    onEqualTerms.diagonal = m_lanes.front()->choice().diagonal;
    std::unique_ptr<SolverLane> lane = newLane(onEqualTerms, Programs::Run);
    while (std::ranges::count(m_lanes, lane->number(), &Lane::number) > 0)
        lane->setNumber(lane->number() + 1);
    m_playback.addLane(std::move(lane));
}

void Race::setCaption(const QString &caption)
{
    if (std::exchange(m_caption, caption) != caption)
        emit captionChanged();
}

std::optional<Comparison> Race::comparison() const
{
    if (!isComparing())
        return std::nullopt;
    Comparison comparison{
        .caption = m_caption, .step = m_playback.position(), .speed = m_playback.speed()};
    for (const SolverLane *lane : m_lanes) {
        comparison.views.push_back({lane->choice(), lane->number()});
        comparison.views.back().solver.transcript.reset();
    }
    return comparison;
}

void Race::restore(const Comparison &comparison)
{
    std::vector<std::unique_ptr<Lane>> lanes;
    for (const auto &[choice, number] : comparison.views) {
        lanes.push_back(newLane(choice, Programs::Wait));
        lanes.back()->setNumber(number);
    }
    m_playback.setSpeed(comparison.speed);
    m_playback.start(std::move(lanes), Playback::OnStop::Rewind);
    m_playback.seek(comparison.step);
    setCaption(comparison.caption);
}

void Race::startLanes(const std::vector<SolverChoice> &choices, Playback::OnStop onStop)
{
    std::vector<std::unique_ptr<Lane>> lanes;
    lanes.reserve(choices.size());
    for (const SolverChoice &choice : choices) {
        lanes.push_back(newLane(fitted(choice), Programs::Run));
        lanes.back()->setNumber(int(lanes.size()));
    }
    m_playback.start(std::move(lanes), onStop);
}

std::unique_ptr<SolverLane> Race::newLane(const SolverChoice &choice, Programs programs)
{
    if (!choice.program)
        return std::make_unique<SolverLane>(m_document, choice);
    auto lane = std::make_unique<ProgramLane>(m_document, choice);
    connect(lane.get(), &ProgramLane::recorded, this, [this] {
        measureLanes();
        m_playback.catchUp();
    });
    if (programs == Programs::Run)
        lane->run();
    return lane;
}

void Race::trustPrograms()
{
    for (SolverLane *lane : m_lanes) {
        if (auto *program = qobject_cast<ProgramLane *>(lane))
            program->run();
    }
}

bool Race::rerunPrograms()
{
    bool hasAny = false;
    for (SolverLane *lane : m_lanes) {
        if (auto *program = qobject_cast<ProgramLane *>(lane); program && program->isAllowed()) {
            program->run();
            hasAny = true;
        }
    }
    if (hasAny)
        solve();
    return hasAny;
}

void Race::followLanes()
{
    m_lanes.clear();
    for (const auto &lane : m_playback.lanes()) {
        if (auto *solverLane = qobject_cast<SolverLane *>(lane.get()))
            m_lanes.push_back(solverLane);
    }
    // A sample's lesson is about its own solvers and its own maze.
    if (!isComparing() || isLessonOfSample(m_caption))
        setCaption({});
    measureLanes();
    emit lanesChanged();
}

void Race::followDocument(const ChangeSet &cells)
{
    if (cells.isEverything() && isLessonOfSample(m_caption))
        setCaption({});
    if (m_lanes.empty())
        return;
    for (SolverLane *lane : m_lanes)
        lane->followDocument();
    measureLanes();
    m_playback.catchUp();
}

void Race::measureLanes()
{
    m_measurements.reset();
    m_job.cancel();
    if (m_lanes.empty())
        return;

    const Maze &maze = m_document.maze();
    std::vector<SolverChoice> choices;
    choices.reserve(m_lanes.size());
    for (const SolverLane *lane : m_lanes)
        choices.push_back(lane->choice());
    const auto timeLanes = [maze, choices](Measurements measurements, const Progress &progress) {
        for (const SolverChoice &choice : choices) {
            const bool canRun =
                whyNotSolve(maze, choice).isEmpty() && (!choice.program || choice.transcript);
            measurements.seconds.push_back(canRun ? std::optional(bestTime(maze, choice, progress))
                                                  : std::nullopt);
        }
        return measurements;
    };
    const auto accept = [this](Measurements measurements) {
        m_measurements = std::move(measurements);
        emit measured();
    };

    // The optimum comes first, since it tells a lane that it is endless, and timing can take long.
    const bool diagonal = choices.front().diagonal && maze.grid().hasBlocks();
    m_job.start(
        [maze, diagonal](Progress &progress) { return findOptimum(maze, diagonal, progress); },
        [this, timeLanes, accept](const Measurements &optimum) {
            for (SolverLane *lane : m_lanes)
                lane->setGoalReachable(optimum.leastCost.has_value());
            accept(optimum);
            if (isComparing())
                m_job.start([timeLanes,
                             optimum](Progress &progress) { return timeLanes(optimum, progress); },
                            accept);
        });
}

bool Race::sharesEnds(const SolverLane &lane) const
{
    const Ends &own = lane.run().maze().ends();
    const Ends &usual = m_document.maze().ends();
    return own.start == usual.start && std::ranges::is_permutation(own.goals, usual.goals);
}

} // namespace mazewright
