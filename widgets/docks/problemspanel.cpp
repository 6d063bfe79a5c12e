#include "docks/problemspanel.h"

#include "canvas/drawmarkup.h"
#include "forms/controls.h"

#include <QLabel>
#include <QListWidget>
#include <QVBoxLayout>

namespace mazewright {

ProblemsPanel::ProblemsPanel(Workbench &bench, const QList<QAction *> &repairs, QWidget *parent)
    : QWidget(parent)
    , m_bench(bench)
    , m_summary(newNote())
    , m_list(new QListWidget)
{
    m_summary->setObjectName("problemSummary");
    m_list->setObjectName("problemList");
    m_list->setAccessibleName(tr("Problems"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setWordWrap(true);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setMinimumHeight(3 * fontMetrics().height());
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_summary);
    layout->addWidget(m_list, 1);
    layout->addLayout(newButtonRow(repairs));

    connect(m_list, &QListWidget::currentRowChanged, this, &ProblemsPanel::jumpTo);
    connect(m_list, &QListWidget::clicked, this,
            [this](const QModelIndex &index) { jumpTo(index.row()); });
    connect(&bench.analyser, &Analyser::updated, this, &ProblemsPanel::showProblems);
    connect(&bench.generation, &Generation::previewChanged, this, &ProblemsPanel::showProblems);
}

void ProblemsPanel::setOnShow(bool isOnShow)
{
    m_bench.analyser.setFindsProblems(isOnShow);
}

const Problems *ProblemsPanel::problems() const
{
    const Analyser::Analysis *analysis = m_bench.analyser.analysis();
    return analysis && analysis->problems && !m_bench.generation.isPreviewing()
               ? &*analysis->problems
               : nullptr;
}

void ProblemsPanel::showProblems()
{
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    if (!problems()) {
        m_summary->setText(tr("Looking for problems…"));
        return;
    }
    for (const Problem &problem : problems()->listed) {
        auto *item =
            new QListWidgetItem(toQString(problem.describe(m_bench.document.maze().grid())));
        item->setData(Qt::DecorationRole, colourOf(problem.kind));
        m_list->addItem(item);
    }
    if (m_list->count() == 0 && problems()->isContest)
        m_summary->setText(tr("No problems: the maze keeps the rules of a micromouse contest."));
    else if (m_list->count() == 0)
        m_summary->setText(tr("No problems: every cell can be reached, in exactly one way."));
    else if (problems()->unlisted > 0)
        m_summary->setText(
            tr("These, and %Ln more. Click one to go there.", nullptr, int(problems()->unlisted)));
    else
        m_summary->setText(tr("Click a problem to go there."));
}

void ProblemsPanel::jumpTo(int row)
{
    if (problems() && row >= 0 && problems()->listed[row].cell != NoCell)
        emit jumpRequested(problems()->listed[row].bounds);
}

} // namespace mazewright
