#pragma once

#include <QList>
#include <QString>

#include <functional>

class QMainWindow;

namespace mazewright {

/// Something that a menu or a button of the window does, or a field to go to.
struct Command
{
    QString name;
    /// The menu or the dock that has it.
    QString place;
    QString keys;
    /// Or why it is disabled.
    QString description;
    bool isEnabled = true;
    /// Does nothing if the command is gone.
    std::function<void()> run;
};

/// Those of the menus in their order, and then the fields, and the buttons that are in no menu.
QList<Command> commandsOf(const QMainWindow &window);

} // namespace mazewright
