#pragma once

#include "workbench/workbench.h"

#include <QWidget>

class QAction;
class QGridLayout;
class QLabel;

namespace mazewright {

/// The counters of a run, then the few figures that a designer goes by, and the rest on request.
class StatisticsPanel : public QWidget
{
    Q_OBJECT

public:
    StatisticsPanel(const Workbench &bench, QAction *showForks, QWidget *parent = nullptr);

    /// With room for a run's counters, whether or not there is one now.
    QSize sizeHint() const override;

private:
    using Reader = QString (*)(const Analyser::Analysis &);

    QWidget *newMainFigures();
    QWidget *newFurtherFigures();
    QWidget *newTable();
    /// To the newest table.
    void addFigure(const QString &id, const QString &name, const QString &meaning, Reader read);
    void showFigures();

    const Workbench &m_bench;
    QWidget *m_ofMaze;
    QGridLayout *m_table = nullptr;
    std::vector<std::pair<QLabel *, Reader>> m_figures;
};

} // namespace mazewright
