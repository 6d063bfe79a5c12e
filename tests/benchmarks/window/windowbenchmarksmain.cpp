// Drives the real window and prints the tables of docs/performance.md. Times are in milliseconds.
// Usage: window-benchmarks start|frames|race|playing|stalls|selections|block-selections

#include "gui/appstyle.h"
#include "session.h"

#include <QApplication>
#include <QFile>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

namespace {

using namespace mazewright;

/// Starts as the editor does, and leaves as soon as the window is painted.
[[noreturn]] void showFirstFrame()
{
    MainWindow window;
    window.show();
    window.resume();
    QApplication::processEvents();
    window.repaint();
    std::_Exit(0);
}

void measureStart()
{
    std::array<double, 9> times{};
    for (double &time : times)
        time = millisecondsFor(
            [] { QProcess::execute(QApplication::applicationFilePath(), {"frame"}); });
    std::ranges::sort(times);
    printCells({"A new process", "Median of 9"}, true);
    printCells({"Start to first frame", QString::number(times[times.size() / 2], 'f', 0)});
}

} // namespace

int main(int argc, char *argv[])
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    returnLargeBlocksAtOnce();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Mazewright benchmarks");
    QSettings().clear();
    applyAppStyle();
    const QString table = QApplication::arguments().value(1);
    if (table == "frame")
        showFirstFrame();

    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    qputenv("XDG_DATA_HOME", QFile::encodeName(settings.filePath("data")));
    if (table == "start")
        measureStart();
    else if (table == "frames")
        measureFrames();
    else if (table == "race")
        measureRace();
    else if (table == "playing")
        measurePlaying();
    else if (table == "stalls")
        measureStalls();
    else if (table == "selections" || table == "block-selections")
        measureSelections(table == "block-selections");
    else
        return 2;
    return 0;
}
