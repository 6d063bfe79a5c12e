#pragma once

#include "workbench/workbench.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace mazewright {

/// The live counters of the run in the editor's view, such as cells carved and stack depth. They
/// stay when the run has finished, and the whole widget hides when there is none.
class RunCounters : public QWidget
{
    Q_OBJECT

public:
    explicit RunCounters(const Workbench &bench, QWidget *parent = nullptr);

private:
    void showCounts();

    const Workbench &m_bench;
    QGridLayout *m_layout;
    QLabel *m_heading;
    /// A name and a value each. Those that this run does not need are hidden.
    std::vector<std::pair<QLabel *, QLabel *>> m_rows;
};

} // namespace mazewright
