#include "gui/opentabs.h"

#include "documents/bookmazedocument.h"

#include <QSettings>

namespace mazewright {

namespace {

constexpr QLatin1String LastPathsKey("files/lastOpen");
constexpr QLatin1String LastEntriesKey("files/lastEntries");
constexpr QLatin1String LastCurrentKey("files/lastCurrent");

} // namespace

OpenTabs OpenTabs::of(const QList<Document *> &documents, const Document *current)
{
    OpenTabs open;
    for (const Document *document : documents) {
        Tab tab{document->origin().path};
        if (const auto *maze = qobject_cast<const BookMazeDocument *>(document);
            maze && maze->index() >= 0)
            tab = {maze->container()->origin().path, maze->index()};
        if (tab.path.isEmpty())
            continue;
        if (document == current)
            open.current = open.tabs.size();
        open.tabs.append(tab);
    }
    return open;
}

OpenTabs OpenTabs::take()
{
    QSettings settings;
    const QStringList paths = settings.value(LastPathsKey).toStringList();
    const QStringList entries = settings.value(LastEntriesKey).toStringList();
    OpenTabs open{.current = settings.value(LastCurrentKey).toInt()};
    for (qsizetype place = 0; place < paths.size(); ++place)
        open.tabs.append({paths[place], entries.value(place, "-1").toInt()});
    OpenTabs().store();
    return open;
}

void OpenTabs::store() const
{
    QStringList paths;
    QStringList entries;
    for (const Tab &tab : tabs) {
        paths.append(tab.path);
        entries.append(QString::number(tab.entry));
    }
    QSettings settings;
    settings.setValue(LastPathsKey, paths);
    settings.setValue(LastEntriesKey, entries);
    settings.setValue(LastCurrentKey, int(current));
}

} // namespace mazewright
