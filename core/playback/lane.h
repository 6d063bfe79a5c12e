#pragma once

#include "documents/mazedocument.h"
#include "playback/legend.h"
#include "playback/mazesource.h"
#include "run/explanation.h"
#include "run/timeline.h"

namespace mazewright {

/// One run on the playback clock, as something that a view can show.
class Lane : public MazeSource
{
    Q_OBJECT

public:
    /// One of a run's live counters.
    struct Count
    {
        QString name;
        std::uint64_t value;
    };

    /// The algorithm's name, with any options that were chosen.
    virtual QString name() const = 0;
    /// As of the timeline's position.
    virtual std::vector<Count> counts() const = 0;
    /// The counts and the outcome, in a line.
    virtual QString status() const;
    /// Forgets whatever keeps the timeline from going back to its first step.
    virtual void restart() {}
    virtual Legend legend() const = 0;
    /// With a line for each stage that the run has.
    virtual std::vector<CodeLine> pseudocode() const = 0;
    /// One sentence about the step that led to the timeline's position.
    virtual QString lastStep() const = 0;
    /// Will not reach an end unless the maze is edited.
    virtual bool isEndless() const { return false; }

    /// From 1. It stays the same while other lanes come and go.
    int number() const { return m_number; }
    void setNumber(int number) { m_number = number; }
    /// The cell that the last step worked on, or NoCell.
    CellId current() const;

    Markup markup() const override { return {.wayBack = &m_wayBack}; }
    /// Shows the way to this cell, from now on. NoCell for none.
    void pointAt(CellId cell);

    /// Null while the algorithm cannot run on the maze.
    Timeline *timeline() const { return m_timeline.get(); }
    bool isAtEnd() const { return !m_timeline || m_timeline->isAtEnd(); }

    /// Tells the views what the timeline has changed since the last call. In a hurry, a lane that
    /// is slow to show tells them only of its result.
    void publish(bool isInHurry);
    /// Call every thousand steps or so while playing. A lane that is slow to show follows them now,
    /// since by publish() they could be too many to list, and it would have to go over every cell.
    void keepUp();

protected:
    explicit Lane(const MazeDocument &document);

    const MazeDocument &document() const { return m_document; }
    void setTimeline(std::unique_ptr<Timeline> timeline);
    std::vector<Count> countsOf(const std::vector<Counter> &counters) const;
    /// Called by publish() on arriving at the end, and on leaving it.
    virtual void showResult(bool isShown) = 0;
    virtual bool isSlowToShow() const { return false; }
    /// Called by publish(), for whatever the lane shows besides the run. It may add to the changes.
    virtual void follow(ChangeSet & /*changes*/) {}

private:
    void findWayBack();

    const MazeDocument &m_document;
    int m_number = 1;
    CellId m_pointedAt = NoCell;
    std::vector<CellId> m_wayBack;
    std::unique_ptr<Timeline> m_timeline;
    /// What keepUp() has taken from the timeline.
    ChangeSet m_unpublished;
    bool m_showsResult = false;
};

} // namespace mazewright
