#include "docks/resultspanel.h"

#include "dialogs/solverdialogs.h"
#include "docks/comparisonpicture.h"
#include "docks/frontierchart.h"
#include "forms/controls.h"
#include "prompts/filedialogs.h"
#include "prompts/longwork.h"

#include <QAbstractItemView>
#include <QAction>
#include <QBuffer>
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

} // namespace

ResultsPanel::ResultsPanel(Workbench &bench, QWidget *parent)
    : QWidget(parent)
    , m_bench(bench)
    , m_model(bench.race, bench.playback)
{
    auto *buttons = new QVBoxLayout;
    buttons->setSpacing(0);
    const auto addButton = [&](const QString &id, const QString &icon, const QString &text,
                               auto slot) {
        auto *action = new QAction(appIcon(icon), text, this);
        action->setObjectName(id);
        connect(action, &QAction::triggered, this, slot);
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        buttons->addWidget(button);
        return action;
    };
    QAction *add = addButton("addView", "add", tr("Add View…"), &ResultsPanel::addView);
    addButton("tileViews", "compare", tr("Tile Evenly"), &ResultsPanel::tilingRequested);
    addButton("exportResults", "export", tr("Export CSV…"), &ResultsPanel::exportCsv);
    addButton("exportComparison", "export", tr("Export Picture…"), &ResultsPanel::exportPicture);
    addButton("endComparison", "close", tr("End Comparison"), [&bench] { bench.playback.clear(); });
    connect(&bench.race, &Race::lanesChanged, add, [add, &bench] {
        add->setEnabled(std::ssize(bench.race.lanes()) < Race::MostCompared);
    });

    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(newResultsTable(m_model));
    splitter->addWidget(new FrontierChart(bench.race, bench.playback));
    splitter->setSizes({800, 340});
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter, 1);
    layout->addLayout(buttons);
    buttons->addStretch();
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

void ResultsPanel::exportPicture()
{
    // As it was when the button was pressed, though the race runs on behind the dialog.
    const QImage picture = renderComparison(m_bench);
    const QString path = askSavePath(this, tr("comparison"), tr("PNG picture"), "png");
    if (path.isEmpty())
        return;
    saveWithProgress(this, path, [picture](Progress &) {
        QByteArray bytes;
        QBuffer buffer(&bytes);
        picture.save(&buffer, "PNG");
        return bytes;
    });
}

} // namespace mazewright
