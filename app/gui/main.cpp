#include "base/largememory.h"
#include "gui/appstyle.h"
#include "gui/language.h"
#include "gui/mainwindow.h"
#include "gui/preferences.h"
#include "qtbase/interruption.h"
#include "qtbase/picturefile.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>
#include <QTimer>

int main(int argc, char *argv[])
{
    mazewright::installSignalHandlers();
    mazewright::returnLargeBlocksAtOnce();
    const QApplication application(argc, argv);
    QLoggingCategory::setFilterRules(mazewright::QuietPictureLogs);
    QApplication::setOrganizationName("Mazewright");
    QApplication::setApplicationName("mazewright");
    QApplication::setApplicationDisplayName("Mazewright");
    QApplication::setApplicationVersion(MAZEWRIGHT_VERSION);
    mazewright::installLanguage(mazewright::Preferences::load().language);
    mazewright::applyAppStyle();

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "Draw, generate, solve and print mazes."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", QApplication::translate("main", "Mazes and books to open."), "[FILE...]");
    parser.process(application);

    mazewright::MainWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&] { window.resume(parser.positionalArguments()); });
    return QApplication::exec();
}
