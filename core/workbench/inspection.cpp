#include "workbench/inspection.h"

#include "drawing/coordinates.h"

#include <algorithm>

namespace mazewright {

Inspection::Inspection(Playback &playback, QObject *parent)
    : QObject(parent)
    , m_playback(playback)
{
    connect(&playback, &Playback::lanesChanged, this, [this] {
        if (std::ranges::count(m_playback.lanes(), m_chosen.data(), &std::unique_ptr<Lane>::get)
            == 0)
            m_chosen = nullptr;
        pointAt(NoCell);
        emit laneChanged();
    });
    connect(&playback, &Playback::searchEnded, this,
            [this](bool isReached) { emit notice(describeStop(isReached)); });
}

const Lane *Inspection::lane() const
{
    return m_chosen || m_playback.lanes().empty() ? m_chosen.data()
                                                  : m_playback.lanes().front().get();
}

void Inspection::choose(const Lane *lane)
{
    if (std::exchange(m_chosen, lane) != lane)
        emit laneChanged();
}

void Inspection::pointAt(CellId cell)
{
    if (std::exchange(m_pointedAt, cell) == cell)
        return;
    for (const auto &lane : m_playback.lanes())
        lane->pointAt(cell);
    emit pointedAtChanged();
}

void Inspection::runUntilTaken(CellId cell)
{
    const auto isPast = [cell](const std::unique_ptr<Lane> &lane) {
        if (lane->isAtEnd())
            return true;
        const Mark mark = lane->timeline()->run().overlay().marks[cell];
        return mark != Mark::None && mark != Mark::Frontier && mark != Mark::FrontierFromGoal;
    };
    if (std::ranges::all_of(m_playback.lanes(), isPast))
        m_playback.rewind();
    m_awaited = cell;
    m_playback.playUntil(
        [this, cell] { return std::ranges::count(m_playback.lanes(), cell, &Lane::current) > 0; });
}

void Inspection::runUntilApart()
{
    m_playback.rewind();
    m_awaited = NoCell;
    m_playback.playUntil([this] {
        std::optional<CellId> shared;
        return std::ranges::any_of(
            m_playback.lanes(), [&shared](const std::unique_ptr<Lane> &lane) {
                return lane->timeline()
                       && std::exchange(shared, lane->current()).value_or(lane->current())
                              != lane->current();
            });
    });
}

QString Inspection::describeStop(bool isReached) const
{
    if (!isReached)
        return m_awaited == NoCell ? tr("They take the same cells in the same order.")
                                   : tr("No solver takes that cell from here on.");
    QStringList parts;
    for (const auto &lane : m_playback.lanes()) {
        const CellId cell = lane->current();
        if (cell != NoCell && (m_awaited == NoCell || cell == m_awaited))
            parts.append(
                tr("%1 is at %2").arg(lane->name(), cellLabel(lane->figure().grid(), cell)));
        else if (m_awaited == NoCell && lane->timeline())
            parts.append(tr("%1 has ended").arg(lane->name()));
    }
    return tr("Step %L1: %2.").arg(m_playback.position()).arg(parts.join("; "));
}

} // namespace mazewright
