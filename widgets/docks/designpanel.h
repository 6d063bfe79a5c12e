#pragma once

#include "workbench/workbench.h"

#include <QWidget>

namespace mazewright {

/// The design actions as rows of buttons, and a note of what Generate will work around.
class DesignPanel : public QWidget
{
    Q_OBJECT

public:
    struct Group
    {
        QString title;
        QList<QList<QAction *>> rows;
    };

    DesignPanel(const Workbench &bench, const QList<Group> &groups, QWidget *parent = nullptr);
};

} // namespace mazewright
