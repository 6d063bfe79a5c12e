#pragma once

#include <QMenu>

class QMainWindow;

namespace mazewright {

/// The manual, the window's shortcuts, and About.
class HelpMenu : public QMenu
{
    Q_OBJECT

public:
    /// F1 opens this page of the manual, such as "guide.md".
    HelpMenu(const QString &page, QMainWindow *window);

private:
    void showAbout();
};

} // namespace mazewright
