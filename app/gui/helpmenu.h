#pragma once

#include <QMenu>

class QMainWindow;

namespace mazewright {

/// The finder of commands, the manual, the window's shortcuts, and About.
class HelpMenu : public QMenu
{
    Q_OBJECT

public:
    explicit HelpMenu(QMainWindow *window);

    QAction *const findCommand;

    /// F1 opens this page of the manual, such as "guide.md".
    void setPage(const QString &page) { m_page = page; }

private:
    void showAbout();

    QString m_page;
};

} // namespace mazewright
