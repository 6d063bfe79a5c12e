#pragma once

#include "design/trail.h"
#include "workbench/analyser.h"

#include <QElapsedTimer>
#include <QTimer>

namespace mazewright {

/// The user's own attempt at the document's maze. The clock runs from the first move to the goal.
/// A change to the maze starts it again.
class Game : public QObject
{
    Q_OBJECT

public:
    Game(const MazeDocument &document, const Analyser &analyser, QObject *parent = nullptr);

    bool isOn() const { return m_isOn; }
    /// Switching it on again goes back to the start.
    void setOn(bool isOn);
    /// Missing while the game is off, or the maze has no start.
    const std::optional<Trail> &trail() const { return m_trail; }
    /// Moves, their cost, time and the optimum, in a line.
    QString status() const;

    void step(Point direction);
    void walkTowards(Point point);
    /// Takes a stair or a portal or, on one of several starts, changes to the next.
    void act();
    /// A click. On another start it begins there.
    void pointAt(Point point);

signals:
    void moved();
    /// Also once a second.
    void statusChanged();

private:
    void move(const std::function<void(Trail &)> &walk);
    void startAt(CellId cell);
    QString timeText() const;

    const MazeDocument &m_document;
    const Analyser &m_analyser;
    bool m_isOn = false;
    std::optional<Trail> m_trail;
    QElapsedTimer m_clock;
    qint64 m_milliseconds = 0;
    QTimer m_tick;
};

} // namespace mazewright
