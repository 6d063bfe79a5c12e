#pragma once

#include "documents/mazedocument.h"
#include "playback/mazesource.h"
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
    virtual const std::vector<Mark> &legend() const = 0;
    /// Will not reach an end unless the maze is edited.
    virtual bool isEndless() const { return false; }

    /// Null while the algorithm cannot run on the maze.
    Timeline *timeline() const { return m_timeline.get(); }
    bool isAtEnd() const { return !m_timeline || m_timeline->isAtEnd(); }

    /// Tells the views what the timeline has changed since the last call. In a hurry, a lane that
    /// is slow to show tells them only of its result.
    void publish(bool isInHurry);

protected:
    explicit Lane(const MazeDocument &document);

    const MazeDocument &document() const { return m_document; }
    void setTimeline(std::unique_ptr<Timeline> timeline);
    std::vector<Count> countsOf(const std::vector<Counter> &counters) const;
    /// Called by publish() on arriving at the end, and on leaving it.
    virtual void showResult(bool isShown) = 0;
    virtual bool isSlowToShow() const { return false; }

private:
    const MazeDocument &m_document;
    std::unique_ptr<Timeline> m_timeline;
    bool m_showsResult = false;
};

} // namespace mazewright
