#pragma once

#include "workbench/workbench.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace mazewright {

/// The counters of a run, and under them the figures of the document's maze.
class StatisticsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit StatisticsPanel(const Workbench &bench, QWidget *parent = nullptr);

    /// With room for a run's counters, whether or not there is one now.
    QSize sizeHint() const override;

private:
    using Reader = QString (*)(const Analyser::Analysis &);

    void addFigure(const QString &id, const QString &name, const QString &meaning, Reader read);
    void showFigures();

    const Workbench &m_bench;
    QWidget *m_ofMaze;
    QGridLayout *m_layout;
    std::vector<std::pair<QLabel *, Reader>> m_figures;
};

} // namespace mazewright
