#pragma once

#include <QCoreApplication>

#include <memory>

namespace mazewright {

/// Owns the application object. It is a QCoreApplication until text has to be set in type, since
/// starting a GUI platform costs more than generating most mazes.
class Platform
{
public:
    Platform(int &argc, char **argv);
    ~Platform();
    Q_DISABLE_COPY_MOVE(Platform)

    /// Starts a GUI platform that needs no display, unless it is running already.
    static void needFonts();

private:
    static inline Platform *s_current = nullptr;

    int &m_argc;
    char **m_argv;
    std::unique_ptr<QCoreApplication> m_application;
};

} // namespace mazewright
