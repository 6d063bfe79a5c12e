#pragma once

#include "generators/generatorrun.h"
#include "making/mazerequest.h"
#include "playback/lane.h"

namespace mazewright {

/// A maze being generated, apart from the document.
class GeneratorLane final : public Lane
{
    Q_OBJECT

public:
    /// The timeline is of the prepared maze's runs.
    GeneratorLane(const MazeDocument &document, std::unique_ptr<Timeline> timeline,
                  PreparedMaze prepared);

    const PreparedMaze &prepared() const { return m_prepared; }
    const GeneratorRun &run() const { return static_cast<const GeneratorRun &>(timeline()->run()); }
    /// The maze with its ends, while the timeline is at its end. A large maze has none until it has
    /// been worked out in the background and handed in.
    const std::optional<Maze> &result() const { return m_result; }
    std::function<Maze()> resultWork() const;
    void setResult(Maze maze);

    Figure figure() const override;
    QString name() const override;
    std::vector<Count> counts() const override { return countsOf(run().generator().counters); }
    Legend legend() const override;
    std::vector<CodeLine> pseudocode() const override;
    QString lastStep() const override;

private:
    void showResult(bool isShown) override;
    bool isSlowToShow() const override;
    void follow(ChangeSet &changes) override;
    bool isLarge() const;

    PreparedMaze m_prepared;
    std::optional<Maze> m_result;
    /// Empty unless the sets are shown.
    std::vector<QRgb> m_setColours;
};

} // namespace mazewright
