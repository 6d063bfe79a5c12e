#include "platform.h"

#include <QGuiApplication>

namespace mazewright {

Platform::Platform(int &argc, char **argv)
    : m_argc(argc)
    , m_argv(argv)
    , m_application(std::make_unique<QCoreApplication>(argc, argv))
{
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
    qputenv("QT_IM_MODULE", "none");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("DISPLAY");
    QGuiApplication::setDesktopSettingsAware(false);
    // Qt would take options such as --title and --style for its own.
    s_current->m_argc = 1;
    s_current->m_application.reset();
    s_current->m_application =
        std::make_unique<QGuiApplication>(s_current->m_argc, s_current->m_argv);
}

} // namespace mazewright
