#pragma once

#include "playback/racemodel.h"
#include "workbench/workbench.h"

#include <QWidget>

namespace mazewright {

/// The table and chart of a comparison, with the buttons that act on it.
class ResultsPanel : public QWidget
{
    Q_OBJECT

public:
    /// The actions get buttons among its own.
    ResultsPanel(Workbench &bench, const QList<QAction *> &actions, QWidget *parent = nullptr);

signals:
    void tilingRequested();

private:
    void addView();
    void endComparison();
    void exportCsv();

    Workbench &m_bench;
    RaceModel m_model;
};

} // namespace mazewright
