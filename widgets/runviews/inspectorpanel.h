#pragma once

#include "solvers/solverrun.h"
#include "workbench/inspection.h"

#include <QStandardItemModel>
#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QTableView;

namespace mazewright {

/// Why one lane does what it does: a sentence about its last step, its pseudocode with the current
/// line, and the cells that wait, in order. It costs nothing while it is hidden.
class InspectorPanel : public QWidget
{
    Q_OBJECT

public:
    InspectorPanel(const Playback &playback, Inspection &inspection, QWidget *parent = nullptr);

    QSize sizeHint() const override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    static QString headingFor(const SolverRun &run);
    void setUpTable();
    void showLane();
    void showStep();
    void showWaiting();
    void showPointedAt();

    const Playback &m_playback;
    Inspection &m_inspection;
    QComboBox *m_lanes;
    QLabel *m_sentence;
    QListWidget *m_code;
    QLabel *m_heading;
    QTableView *m_table;
    QStandardItemModel m_waiting;
    /// One for each row of the table.
    std::vector<CellId> m_cells;
    /// Nobody can read a running search at every frame.
    QTimer m_soon;
};

} // namespace mazewright
