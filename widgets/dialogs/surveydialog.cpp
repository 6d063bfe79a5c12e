#include "dialogs/surveydialog.h"

#include "base/catalogue.h"
#include "formats/csv.h"
#include "forms/controls.h"
#include "forms/solverlist.h"
#include "generators/generator.h"
#include "playback/legend.h"
#include "playback/solverlane.h"
#include "prompts/filedialogs.h"
#include "prompts/longwork.h"
#include "prompts/messages.h"
#include "runviews/chartview.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLocale>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardItem>
#include <QTableView>
#include <QVBoxLayout>

#include <set>

namespace mazewright {

namespace {

QStandardItem *newSpreadItem(const SurveyRow &row, const SurveyMeasure &measure)
{
    auto *item = new QStandardItem;
    if (row.found == 0 && measure.needsPath)
        return item;
    const Spread &spread = row.*measure.spread;
    const auto shown = [&](double value) {
        return QLocale().toString(value * measure.factor, 'f', measure.decimals);
    };
    item->setText(SurveyDialog::tr("%1 ± %2").arg(shown(spread.mean), shown(spread.deviation)));
    item->setToolTip(
        SurveyDialog::tr("From %1 to %2").arg(shown(spread.least), shown(spread.most)));
    item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return item;
}

} // namespace

SurveyDialog::SurveyDialog(SurveyPlan plan, QWidget *parent)
    : QDialog(parent)
    , m_plan(std::move(plan))
    , m_isDiagonal(m_plan.solvers.front().diagonal)
    , m_emptyMaze(Grid::create({m_plan.request.grid.spec.id, 5, 5}), Maze::Fill::Empty)
    , m_solvers(new SolverList(m_emptyMaze, m_plan.solvers, {1, int(solvers().size())}))
    , m_count(newSpinBox("mazes", 2, 100'000, tr(" mazes")))
    , m_terrain(newSpinBox("terrain", 0, 100, tr("% mud and water")))
    , m_sizes(newSpinBox("sizes", 1, 20, tr(" sizes")))
    , m_largest(newSpinBox("largest", 3, 2000, tr(" columns")))
    , m_run(new QPushButton)
    , m_progress(new QProgressBar)
    , m_table(new QTableView)
    , m_message(newNote(tr("Each figure is a mean ± its standard deviation. Path length and cost "
                           "count only the mazes that were solved.")))
    , m_export(new QPushButton(tr("Export CSV…")))
    , m_exportMeans(new QPushButton(tr("Export Means…")))
    , m_measure(newComboBox("measure"))
    , m_chart(new ChartView([this] {
        return m_report ? m_report->chart(surveyMeasures()[m_measure->currentIndex()]) : Chart();
    }))
{
    setWindowTitle(tr("Compare over Many Mazes"));
    resize(1000, 660);
    for (const SurveyMeasure &measure : surveyMeasures())
        m_measure->addItem(toQString(measure.name));
    m_measure->setCurrentText(toQString(Text::tr("Expanded")));
    m_measure->setAccessibleName(tr("Plotted figure"));
    m_export->setObjectName("exportMazes");
    m_export->setToolTip(tr("A row for each maze and solver"));
    m_exportMeans->setEnabled(false);
    m_count->setValue(m_plan.mazes);
    m_count->setAccessibleName(tr("Number of mazes"));
    m_run->setObjectName("run");
    m_run->setDefault(true);
    m_export->setEnabled(false);
    m_table->setModel(&m_results);
    m_table->setAccessibleName(windowTitle());
    m_table->setTabKeyNavigation(false);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_export, QDialogButtonBox::ActionRole);
    buttons->addButton(m_exportMeans, QDialogButtonBox::ActionRole);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(newNote(describeMazes()));
    layout->addWidget(m_solvers);
    layout->addLayout(newMazeRow());
    layout->addWidget(m_table, 1);
    layout->addWidget(m_measure, 0, Qt::AlignLeft);
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_message);
    layout->addWidget(buttons);

    connect(m_run, &QPushButton::clicked, this, &SurveyDialog::startOrCancel);
    connect(m_export, &QPushButton::clicked, this, [this] { exportCsv(&SurveyReport::everyMaze); });
    connect(m_exportMeans, &QPushButton::clicked, this,
            [this] { exportCsv(&SurveyReport::summary); });
    connect(m_measure, &QComboBox::currentIndexChanged, m_chart, qOverload<>(&QWidget::update));
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_progressTimer, &QTimer::timeout, this, &SurveyDialog::showRunning);
    connect(&m_job, &Job::failed, this, [this](const QString &message) {
        showRunning();
        showError(this, tr("The comparison could not be run."), message);
    });
    showRunning();
}

QLayout *SurveyDialog::newMazeRow()
{
    m_terrain->setAccessibleName(tr("Terrain"));
    m_sizes->setAccessibleName(tr("Number of sizes"));
    m_sizes->setSpecialValueText(tr("One size"));
    m_sizes->setToolTip(tr("Sweep from the grid's own size to another, in even steps"));
    m_largest->setAccessibleName(tr("Last size"));
    m_largest->setPrefix(tr("up to "));
    m_largest->setValue(4 * m_plan.request.grid.spec.columns);
    m_largest->setEnabled(false);
    connect(m_sizes, &QSpinBox::valueChanged, m_largest,
            [this](int sizes) { m_largest->setEnabled(sizes > 1); });

    auto *row = new QHBoxLayout;
    for (QSpinBox *box : {m_count, m_terrain, m_sizes, m_largest})
        row->addWidget(box);
    row->addWidget(m_run);
    row->addWidget(m_progress, 1);
    return row;
}

std::vector<int> SurveyDialog::sweptColumns() const
{
    const int first = m_plan.request.grid.spec.columns;
    std::set<int> columns;
    for (int index = 0; m_sizes->value() > 1 && index < m_sizes->value(); ++index)
        columns.insert(first + (m_largest->value() - first) * index / (m_sizes->value() - 1));
    return {columns.begin(), columns.end()};
}

QString SurveyDialog::describeMazes() const
{
    const MazeRequest &request = m_plan.request;
    const GridSpec &grid = request.grid.spec;
    const bool hasLevel = request.level > 0 && !request.around;
    QStringList parts{toQString(findById(gridTypes(), grid.id)->name)};
    if (!hasLevel || !request.levelPicksSize)
        parts.append(tr("%1 x %2").arg(grid.columns).arg(grid.rows));
    parts.append(hasLevel ? tr("level %1").arg(request.level)
                          : toQString(findById(generators(), request.recipe.generator)->name));
    if (request.grid.hasOutline())
        parts.append(tr("in the outline"));
    if (request.around)
        parts.append(tr("around the drawn solution and locks"));
    QString text = tr("The mazes are made as the docks are set: %1, %2% braided, seeds from %3.")
                       .arg(parts.join(", "))
                       .arg(request.recipe.braid)
                       .arg(request.recipe.seed);
    if (request.recipe.weave > 0 && !request.around)
        text += u' '
                + tr("They are %1% woven, and a tunnel is one move that costs 2.")
                      .arg(request.recipe.weave);
    return text;
}

void SurveyDialog::startOrCancel()
{
    if (m_job.isRunning()) {
        m_job.cancel();
    } else {
        m_plan.mazes = m_count->value();
        m_plan.terrain = m_terrain->value();
        m_plan.solvers = m_solvers->choices();
        for (SolverChoice &choice : m_plan.solvers)
            choice.diagonal = m_isDiagonal;
        m_job.start([plan = m_plan, columns = sweptColumns()](
                        Progress &progress) { return SurveyReport::run(plan, columns, progress); },
                    [this](SurveyReport report) { showReport(std::move(report)); });
        m_progressTimer.start(50);
    }
    showRunning();
}

void SurveyDialog::showRunning()
{
    if (!m_job.isRunning())
        m_progressTimer.stop();
    m_run->setText(m_job.isRunning() ? tr("Cancel") : tr("Run"));
    m_progress->setEnabled(m_job.isRunning());
    m_progress->setTextVisible(m_job.isRunning());
    m_progress->setValue(int(100 * std::max(0.0, m_job.share())));
}

void SurveyDialog::showReport(SurveyReport report)
{
    QStringList header{tr("Solver"), tr("Solved")};
    for (const SurveyMeasure &measure : surveyMeasures())
        header.append(toQString(measure.name));
    m_results.clear();
    m_results.setHorizontalHeaderLabels(header);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);

    for (const std::vector<SurveyRow> &rows : report.sizes) {
        for (int solver = 0; solver < std::ssize(rows); ++solver) {
            const SurveyRow &row = rows[solver];
            QString name =
                QString("%1  %2").arg(solver + 1).arg(describe(report.plan.solvers[solver]));
            if (report.sizes.size() > 1)
                name +=
                    ", "
                    + tr("%1 x %2").arg(row.trials.front().columns).arg(row.trials.front().rows);
            QList<QStandardItem *> items{
                new QStandardItem(name),
                new QStandardItem(tr("%L1 of %L2").arg(row.found).arg(row.runs))};
            items.first()->setData(laneColour(solver + 1), Qt::DecorationRole);
            for (const SurveyMeasure &measure : surveyMeasures())
                items.append(newSpreadItem(row, measure));
            m_results.appendRow(items);
        }
    }
    m_report = std::move(report);
    m_chart->update();
    m_export->setEnabled(true);
    m_exportMeans->setEnabled(true);
    showRunning();
}

void SurveyDialog::exportCsv(QList<QStringList> (SurveyReport::*table)() const)
{
    if (const QString path = askSavePath(this, tr("many-mazes"), tr("CSV table"), "csv");
        !path.isEmpty())
        saveWithProgress(this, path, [report = m_report.value(), table](Progress &) {
            return toCsv((report.*table)());
        });
}

} // namespace mazewright
