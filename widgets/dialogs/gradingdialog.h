#pragma once

#include "programs/grading.h"

#include <QDialog>
#include <QStandardItemModel>

class QListWidget;
class QPushButton;

namespace mazewright {

class SolverList;

/// Several solvers over several maze files, as one table.
class GradingDialog : public QDialog
{
    Q_OBJECT

public:
    explicit GradingDialog(QWidget *parent);

    void addFiles(const QStringList &paths);

private:
    QLayout *newFileList();
    void grade();
    void showResults();
    void exportAs(const QString &suffix);

    /// Every solver is offered, since the files may be of any grid.
    Maze m_anyMaze;
    SolverList *m_solvers;
    QListWidget *m_files;
    QPushButton *m_grade;
    QList<QPushButton *> m_exports;
    QStandardItemModel m_table;
    QJsonArray m_results;
};

} // namespace mazewright
