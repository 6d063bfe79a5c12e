#pragma once

#include <QMenu>

namespace mazewright {

/// The files last opened or saved. The list is kept in the settings.
class RecentFilesMenu : public QMenu
{
    Q_OBJECT

public:
    explicit RecentFilesMenu(QWidget *parent);

    void remember(const QString &path);

signals:
    void chosen(const QString &path);

private:
    void rebuild();
};

} // namespace mazewright
