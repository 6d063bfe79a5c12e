#include "gui/recentfilesmenu.h"

#include <QDir>
#include <QSettings>

namespace mazewright {
namespace {

constexpr QLatin1String RecentKey("files/recent");
constexpr int MostRecentFiles = 10;

} // namespace

RecentFilesMenu::RecentFilesMenu(QWidget *parent)
    : QMenu(tr("Open &Recent"), parent)
{
    setObjectName("recentFiles");
    connect(this, &QMenu::aboutToShow, this, &RecentFilesMenu::rebuild);
    rebuild();
}

void RecentFilesMenu::remember(const QString &path)
{
    QSettings settings;
    QStringList paths = settings.value(RecentKey).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    settings.setValue(RecentKey, paths.mid(0, MostRecentFiles));
    setEnabled(true);
}

void RecentFilesMenu::rebuild()
{
    clear();
    const QStringList paths = QSettings().value(RecentKey).toStringList();
    for (const QString &path : paths)
        addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"), this,
                  [this, path] { emit chosen(path); });
    setEnabled(!paths.isEmpty());
}

} // namespace mazewright
