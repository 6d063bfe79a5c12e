#pragma once

#include "generators/generatorrun.h"
#include "playback/lane.h"

namespace mazewright {

/// A maze being generated, apart from the document.
class GeneratorLane final : public Lane
{
    Q_OBJECT

public:
    using Finish = std::function<Maze(Maze)>;

    /// The timeline's runs are GeneratorRuns, and `finish` is that of their PreparedMaze.
    GeneratorLane(const MazeDocument &document, std::unique_ptr<Timeline> timeline, Finish finish);

    const GeneratorRun &run() const { return static_cast<const GeneratorRun &>(timeline()->run()); }
    /// The maze with its ends, while the timeline is at its end. A large maze has none until it has
    /// been worked out in the background and handed in.
    const std::optional<Maze> &result() const { return m_result; }
    std::function<Maze()> resultWork() const;
    void setResult(Maze maze);

    Figure figure() const override;
    QString name() const override;
    std::vector<Count> counts() const override { return countsOf(run().generator().counters); }
    const std::vector<Mark> &legend() const override { return run().generator().marks; }

private:
    void showResult(bool isShown) override;
    bool isSlowToShow() const override;
    bool isLarge() const;

    Finish m_finish;
    std::optional<Maze> m_result;
};

} // namespace mazewright
