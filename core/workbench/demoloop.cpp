#include "workbench/demoloop.h"

namespace mazewright {

DemoLoop::DemoLoop(Generation &generation, QObject *parent)
    : QObject(parent)
    , m_generation(generation)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(2000);
    connect(&m_pause, &QTimer::timeout, &generation, &Generation::generate);
    connect(&generation, &Generation::holdsChanged, this, &DemoLoop::toggled);
    connect(&generation, &Generation::stateChanged, this, [this] {
        if (m_generation.state() == Generation::State::Holding)
            m_pause.start();
        else
            m_pause.stop();
    });
}

void DemoLoop::setOn(bool isOn)
{
    // A maze that a Save waits for has to reach the document.
    if (isOn && m_generation.hasWaiting()) {
        emit toggled(false);
        return;
    }
    const bool isUnderWay = m_generation.isPending();
    m_generation.setHolds(isOn);
    if (isOn && !isUnderWay)
        m_generation.generate();
}

} // namespace mazewright
