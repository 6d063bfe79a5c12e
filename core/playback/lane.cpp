#include "playback/lane.h"

#include "qtbase/qtext.h"

#include <QLocale>

namespace mazewright {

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
    m_showsResult = false;
    showResult(false);
    emit changed(ChangeSet::everything());
}

void Lane::publish(bool isInHurry)
{
    if (!m_timeline)
        return;
    ChangeSet changes = isInHurry && isSlowToShow() ? ChangeSet() : m_timeline->takeChanges();
    if (m_showsResult != isAtEnd()) {
        m_showsResult = isAtEnd();
        showResult(m_showsResult);
        changes = ChangeSet::everything();
    }
    emit changed(changes);
}

QString Lane::describeCounters(const std::vector<Counter> &counters) const
{
    QStringList parts;
    for (const Counter counter : counters)
        parts.append(toQString(nameOf(counter)) + u' '
                     + QLocale().toString(m_timeline->run().counter(counter)));
    return parts.join(QStringView(u"  ·  "));
}

} // namespace mazewright
