#pragma once

#include "playback/surveyjob.h"
#include "qtbase/job.h"

#include <QDialog>
#include <QStandardItemModel>
#include <QTimer>

class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QTableView;

namespace mazewright {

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
    void showRows(const std::vector<SurveyRow> &rows);
    void exportCsv();

    SurveyPlan m_plan;
    bool m_isDiagonal;
    Maze m_emptyMaze;
    SolverList *m_solvers;
    QSpinBox *m_count;
    QPushButton *m_run;
    QProgressBar *m_progress;
    QTableView *m_table;
    QLabel *m_message;
    QPushButton *m_export;
    QStandardItemModel m_results;
    QList<QStringList> m_csv;
    QTimer m_progressTimer;
    Job m_job;
};

} // namespace mazewright
