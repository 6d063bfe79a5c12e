#pragma once

#include "workbench/workbench.h"

#include <QWidget>

namespace mazewright {

/// The design actions as rows of buttons, the doors of a room, and a note of what Generate will
/// work around.
class DesignPanel : public QWidget
{
    Q_OBJECT

public:
    struct Group
    {
        QString title;
        QList<QList<QAction *>> rows;
    };

    DesignPanel(Workbench &bench, const QList<Group> &groups, QWidget *parent = nullptr);
};

} // namespace mazewright
