#include "gui/appstyle.h"
#include "support/suite.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char *argv[])
{
    if (!qEnvironmentVariableIsSet("MAZEWRIGHT_TEST_ON_SCREEN"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    // A4 paper, wherever the tests run.
    qputenv("LC_MEASUREMENT", "C");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale::c());

    const QTemporaryDir settings;
    QApplication::setOrganizationName("Mazewright tests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    // For recovery files, also those of the editors that the tests start.
    qputenv("XDG_DATA_HOME", QFile::encodeName(settings.filePath("data")));
    mazewright::applyAppStyle();
    return mazewright::runSuites(QCoreApplication::arguments());
}
