#pragma once

#include <QDialog>

class QMainWindow;

namespace mazewright {

/// Every key in a window's menus, read from the menus themselves, and those of its maze view.
class ShortcutsDialog : public QDialog
{
    Q_OBJECT

public:
    explicit ShortcutsDialog(QMainWindow *window);
};

} // namespace mazewright
