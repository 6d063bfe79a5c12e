#pragma once

#include "workbench/generation.h"

#include <QObject>
#include <QTimer>

namespace mazewright {

/// One maze after another, as previews. When it is switched off, the maze on show is kept.
class DemoLoop : public QObject
{
    Q_OBJECT

public:
    explicit DemoLoop(Generation &generation, QObject *parent = nullptr);

    /// It also ends by itself when the run is stopped, or anything needs the maze.
    void setOn(bool isOn);

signals:
    void toggled(bool isOn);

private:
    Generation &m_generation;
    QTimer m_pause;
};

} // namespace mazewright
