#pragma once

#include "lesson/surveyreport.h"
#include "qtbase/job.h"

#include <QDialog>
#include <QStandardItemModel>
#include <QTimer>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QTableView;

namespace mazewright {

class ChartView;
class SolverList;

/// Runs solvers over many mazes in the background, and shows their means and spreads.
class SurveyDialog : public QDialog
{
    Q_OBJECT

public:
    /// The plan gives the mazes to make, the solvers to start with, and whether moves are diagonal.
    SurveyDialog(SurveyPlan plan, QWidget *parent);

private:
    QString describeMazes() const;
    void startOrCancel();
    void showRunning();
    QLayout *newMazeRow();
    /// Empty unless there is a sweep.
    std::vector<int> sweptColumns() const;
    void showReport(SurveyReport report);
    void exportCsv(QList<QStringList> (SurveyReport::*table)() const);

    SurveyPlan m_plan;
    bool m_isDiagonal;
    Maze m_emptyMaze;
    SolverList *m_solvers;
    QSpinBox *m_count;
    QSpinBox *m_terrain;
    QSpinBox *m_sizes;
    QSpinBox *m_largest;
    QPushButton *m_run;
    QProgressBar *m_progress;
    QTableView *m_table;
    QLabel *m_message;
    QPushButton *m_export;
    QPushButton *m_exportMeans;
    QComboBox *m_measure;
    ChartView *m_chart;
    QStandardItemModel m_results;
    std::optional<SurveyReport> m_report;
    QTimer m_progressTimer;
    Job m_job;
};

} // namespace mazewright
