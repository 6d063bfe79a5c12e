#include "cli/platform.h"

#include "qtbase/picturefile.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace mazewright {

Platform::Platform(int &argc, char **argv)
    : m_argc(argc)
    , m_argv(argv)
{
    // In the C locale of scripts and cron jobs, newer Qt warns that it switches to UTF-8.
    QLoggingCategory::setFilterRules("default.warning=false");
    m_application = std::make_unique<QCoreApplication>(argc, argv);
    QLoggingCategory::setFilterRules(QuietPictureLogs);
    s_current = this;
}

Platform::~Platform()
{
    s_current = nullptr;
}

void Platform::needFonts()
{
    if (qobject_cast<QGuiApplication *>(QCoreApplication::instance()))
        return;
    qputenv("QT_QPA_PLATFORM", "offscreen");

    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("DISPLAY");
    QGuiApplication::setDesktopSettingsAware(false);
    // Qt would take options such as --title and --style for its own.
    s_current->m_argc = 1;
    s_current->m_application.reset();
    // It looks for a Wayland socket even so, and warns if XDG_RUNTIME_DIR is not set.
    QLoggingCategory::setFilterRules("default.warning=false");
    s_current->m_application =
        std::make_unique<QGuiApplication>(s_current->m_argc, s_current->m_argv);
    QLoggingCategory::setFilterRules(QuietPictureLogs);
}

} // namespace mazewright
