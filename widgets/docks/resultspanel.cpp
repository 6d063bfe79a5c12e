#include "docks/resultspanel.h"

#include "dialogs/solverdialogs.h"
#include "forms/controls.h"
#include "playback/samples.h"
#include "prompts/filedialogs.h"
#include "prompts/longwork.h"
#include "prompts/messages.h"
#include "runviews/chartview.h"

#include <QAbstractItemView>
#include <QAction>
#include <QFrame>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QSizePolicy>
#include <QSplitter>
#include <QTableView>
#include <QToolButton>
#include <QVBoxLayout>

namespace mazewright {
namespace {

QTableView *newResultsTable(RaceModel &model)
{
    auto *table = new QTableView;
    table->setObjectName("results");
    table->setAccessibleName(ResultsPanel::tr("Results"));
    table->setModel(&model);
    table->setFrameShape(QFrame::NoFrame);
    table->setShowGrid(false);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->verticalHeader()->setMinimumSectionSize(0);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 4);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    // Fixed widths, so that the columns stand still while the numbers run.
    QHeaderView *header = table->horizontalHeader();
    for (int column = 1; column < RaceModel::ColumnCount; ++column)
        header->resizeSection(column, std::max(header->sectionSizeHint(column),
                                               table->fontMetrics().averageCharWidth()
                                                   * (column == RaceModel::Shortest ? 17 : 11)));
    header->setSectionResizeMode(RaceModel::Name, QHeaderView::Stretch);
    return table;
}

QLayout *newButtonColumn(const QList<QAction *> &actions)
{
    auto *column = new QVBoxLayout;
    column->setSpacing(0);
    for (QAction *action : actions) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        button->setFixedHeight(button->fontMetrics().height() + 7);
        column->addWidget(button);
    }
    column->addStretch();
    return column;
}

} // namespace

ResultsPanel::ResultsPanel(Workbench &bench, const QList<QAction *> &actions, QWidget *parent)
    : QWidget(parent)
    , m_bench(bench)
    , m_model(bench.race, bench.playback)
{
    const auto own = [this](const QString &id, const QString &icon, const QString &text,
                            auto slot) {
        auto *action = new QAction(appIcon(icon), text, this);
        action->setObjectName(id);
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    QAction *add = own("addView", "add", tr("Add View…"), &ResultsPanel::addView);
    const QList<QAction *> onViews{
        add, own("tileViews", "compare", tr("Tile Evenly"), &ResultsPanel::tilingRequested),
        own("exportResults", "export", tr("Export CSV…"), &ResultsPanel::exportCsv),
        own("endComparison", "close", tr("End Comparison"), &ResultsPanel::endComparison)};
    connect(&bench.race, &Race::lanesChanged, add, [add, &bench] {
        add->setEnabled(std::ssize(bench.race.lanes()) < Race::MostCompared);
    });

    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    QTableView *table = newResultsTable(m_model);
    connect(table, &QTableView::clicked, this, [&bench](const QModelIndex &index) {
        bench.inspection.choose(bench.race.lanes()[index.row()]);
    });
    auto *chart = new ChartView([&bench] { return frontierChartOf(bench.race, bench.playback); });
    connect(&bench.playback, &Playback::moved, chart, qOverload<>(&QWidget::update));
    splitter->addWidget(table);
    splitter->addWidget(chart);
    splitter->setSizes({800, 340});
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter, 1);
    layout->addLayout(newButtonColumn(onViews.mid(0, 2) + actions + onViews.mid(2)));
}

void ResultsPanel::endComparison()
{
    const QString &caption = m_bench.race.caption();
    if (caption.isEmpty() || isLessonOfSample(caption)
        || askWhich(this,
                    tr("End the comparison? Its caption will be lost. Design (F3) leaves the "
                       "comparison without ending it."),
                    {tr("End Comparison"), tr("Cancel")})
               == 0)
        m_bench.playback.clear();
}

void ResultsPanel::addView()
{
    if (const std::optional<SolverChoice> choice = askSolverToAdd(this, m_bench.document.maze()))
        m_bench.race.add(*choice);
}

void ResultsPanel::exportCsv()
{
    const QByteArray csv = toCsv(m_model);
    if (const QString path = askSavePath(this, tr("comparison"), tr("CSV table"), "csv");
        !path.isEmpty())
        saveWithProgress(this, path, [csv](Progress &) { return QByteArray(csv); });
}

} // namespace mazewright
