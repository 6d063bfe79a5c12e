#pragma once

#include <QDialog>

namespace mazewright {

/// Shows the pages of docs/, which are built into the program.
class ManualWindow : public QDialog
{
    Q_OBJECT

public:
    /// The page is a file's name, such as "guide.md".
    ManualWindow(const QString &page, QWidget *parent);
};

} // namespace mazewright
