#include "gui/helpmenu.h"

#include "dialogs/commandfinder.h"
#include "dialogs/manualwindow.h"
#include "dialogs/shortcutsdialog.h"
#include "forms/actions.h"

#include <QApplication>
#include <QMainWindow>
#include <QMessageBox>

namespace mazewright {

HelpMenu::HelpMenu(QMainWindow *window)
    : QMenu(tr("&Help"), window)
    , findCommand(newAction(this, "findCommand", tr("&Find a Command…"), Qt::CTRL | Qt::Key_K))
{
    QAction *manual = newAction(this, "manual", tr("&Manual"), Qt::Key_F1);
    QAction *shortcuts =
        newAction(this, "shortcuts", tr("&Keyboard Shortcuts"), Qt::CTRL | Qt::Key_F1);
    QAction *about = newAction(this, "about", tr("&About Mazewright"));
    about->setMenuRole(QAction::AboutRole);
    addGroups(this, {{findCommand, manual, shortcuts}, {about}});

    connect(manual, &QAction::triggered, window, [this, window] {
        auto *reader = window->findChild<ManualWindow *>({}, Qt::FindDirectChildrenOnly);
        if (!reader)
            reader = new ManualWindow(m_page, window);
        reader->show();
        reader->activateWindow();
    });
    connect(findCommand, &QAction::triggered, window, [window] { CommandFinder::run(window); });
    connect(shortcuts, &QAction::triggered, window, [window] { ShortcutsDialog(window).exec(); });
    connect(about, &QAction::triggered, this, &HelpMenu::showAbout);
}

void HelpMenu::showAbout()
{
    QMessageBox::about(
        parentWidget(), tr("About Mazewright"),
        tr("<h3>Mazewright %1</h3><p>Draw, generate, solve and print mazes.</p>"
           "<p>Free software under the MIT licence, built with Qt %2.</p>")
            .arg(QApplication::applicationVersion(), QString::fromLatin1(qVersion())));
}

} // namespace mazewright
