#pragma once

#include "dialogs/commands.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace mazewright {

/// Finds a command by some letters of its name or of its description.
class CommandFinder : public QDialog
{
    Q_OBJECT

public:
    /// Asks, and then runs the command.
    static void run(QMainWindow *window);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    explicit CommandFinder(QMainWindow *window);

    const Command *current() const;
    void filter(const QString &text);
    void acceptIfEnabled();

    QList<Command> m_commands;
    QLineEdit *m_field;
    QTreeWidget *m_list;
    QLabel *m_note;
};

} // namespace mazewright
