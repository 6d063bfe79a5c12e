#pragma once

#include "playback/playback.h"

#include <QObject>
#include <QPointer>

namespace mazewright {

/// Which lane the user is looking into and which cell is pointed at, and the runs that pause at a
/// point of interest.
class Inspection : public QObject
{
    Q_OBJECT

public:
    explicit Inspection(Playback &playback, QObject *parent = nullptr);

    /// The first, unless another has been chosen. Null if there are none.
    const Lane *lane() const;
    void choose(const Lane *lane);

    /// Every lane shows its way to this cell. NoCell for none.
    CellId pointedAt() const { return m_pointedAt; }
    void pointAt(CellId cell);

    /// Pauses when a solver next takes the cell. If all have passed it, they start again.
    void runUntilTaken(CellId cell);
    /// Starts again, and pauses when the lanes are first at different cells.
    void runUntilApart();

signals:
    void laneChanged();
    void pointedAtChanged();
    /// How one of the two runs has ended.
    void notice(const QString &text);

private:
    QString describeStop(bool isReached) const;

    Playback &m_playback;
    QPointer<const Lane> m_chosen;
    CellId m_pointedAt = NoCell;
    /// What runUntilTaken() waits for; NoCell for runUntilApart().
    CellId m_awaited = NoCell;
};

} // namespace mazewright
