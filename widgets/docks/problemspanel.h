#pragma once

#include "workbench/workbench.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace mazewright {

/// Lists what is wrong with the maze. While it is on show, the problems show on the maze too.
class ProblemsPanel : public QWidget
{
    Q_OBJECT

public:
    ProblemsPanel(Workbench &bench, const QList<QAction *> &repairs, QWidget *parent = nullptr);

public slots:
    /// A panel behind another tab counts as visible to Qt, so its dock has to say.
    void setOnShow(bool isOnShow);

signals:
    void jumpRequested(const mazewright::Rect &area);

private:
    const Problems *problems() const;
    void showProblems();
    void jumpTo(int row);

    Workbench &m_bench;
    QLabel *m_summary;
    QListWidget *m_list;
};

} // namespace mazewright
