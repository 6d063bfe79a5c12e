#include "playback/lane.h"

#include "qtbase/qtext.h"
#include "solvers/trace.h"

#include <QLocale>

namespace mazewright {
namespace {

ChangeSet joinedChanges(ChangeSet earlier, ChangeSet later)
{
    if (earlier.isEmpty() || later.isEverything())
        return later;
    for (const CellId cell : later.cells())
        earlier.add(cell);
    return earlier;
}

} // namespace

Lane::Lane(const MazeDocument &document)
    : m_document(document)
{
    connect(&document, &MazeDocument::detailsChanged, this,
            [this] { emit changed(ChangeSet::everything()); });
}

void Lane::setTimeline(std::unique_ptr<Timeline> timeline)
{
    m_timeline = std::move(timeline);
    if (m_timeline)
        m_timeline->takeChanges();
    m_unpublished = {};
    m_showsResult = false;
    showResult(false);
    findWayBack();
    emit changed(ChangeSet::everything());
}

void Lane::keepUp()
{
    if (m_timeline && isSlowToShow())
        m_unpublished = joinedChanges(std::move(m_unpublished), m_timeline->takeChanges());
}

void Lane::publish(bool isInHurry)
{
    if (!m_timeline)
        return;
    ChangeSet changes = std::exchange(m_unpublished, {});
    if (!isInHurry || !isSlowToShow())
        changes = joinedChanges(std::move(changes), m_timeline->takeChanges());
    if (m_showsResult != isAtEnd()) {
        m_showsResult = isAtEnd();
        showResult(m_showsResult);
        changes = ChangeSet::everything();
    }
    follow(changes);
    findWayBack();
    emit changed(changes);
}

CellId Lane::current() const
{
    return m_timeline ? m_timeline->run().overlay().current : NoCell;
}

void Lane::pointAt(CellId cell)
{
    if (std::exchange(m_pointedAt, cell) != cell)
        findWayBack();
}

void Lane::findWayBack()
{
    std::vector<CellId> way = m_timeline && m_pointedAt != NoCell
                                  ? wayBackFrom(m_timeline->run().overlay(), m_pointedAt)
                                  : std::vector<CellId>();
    if (std::exchange(m_wayBack, way) != way)
        emit markupChanged();
}

QString Lane::status() const
{
    QStringList parts;
    for (const auto &[name, value] : counts())
        parts.append(name + u' ' + QLocale().toString(qulonglong(value)));
    return parts.join(QStringView(u"  ·  "));
}

std::vector<Lane::Count> Lane::countsOf(const std::vector<Counter> &counters) const
{
    std::vector<Count> values;
    values.reserve(counters.size());
    for (const Counter counter : counters)
        values.push_back(
            {toQString(nameOf(counter)), m_timeline ? m_timeline->run().counter(counter) : 0});
    return values;
}

} // namespace mazewright
