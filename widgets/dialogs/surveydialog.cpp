#include "dialogs/surveydialog.h"

#include "base/catalogue.h"
#include "formats/csv.h"
#include "forms/controls.h"
#include "forms/solverlist.h"
#include "generators/generator.h"
#include "playback/solverlane.h"
#include "prompts/filedialogs.h"
#include "prompts/longwork.h"
#include "prompts/messages.h"

#include <QAbstractItemView>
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

namespace mazewright {

SurveyDialog::SurveyDialog(SurveyPlan plan, QWidget *parent)
    : QDialog(parent)
    , m_plan(std::move(plan))
    , m_isDiagonal(m_plan.solvers.front().diagonal)
    , m_emptyMaze(Grid::create({m_plan.request.grid.spec.id, 5, 5}), Maze::Fill::Empty)
    , m_solvers(new SolverList(m_emptyMaze, m_plan.solvers, {1, int(solvers().size())}))
    , m_count(newSpinBox("mazes", 2, 100'000, tr(" mazes")))
    , m_run(new QPushButton)
    , m_progress(new QProgressBar)
    , m_table(new QTableView)
    , m_message(newNote(tr("Each figure is a mean ± its standard deviation. Path length and cost "
                           "count only the mazes that were solved.")))
    , m_export(new QPushButton(tr("Export CSV…")))
{
    setWindowTitle(tr("Compare over Many Mazes"));
    resize(900, 540);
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

    auto *runRow = new QHBoxLayout;
    runRow->addWidget(m_count);
    runRow->addWidget(m_run);
    runRow->addWidget(m_progress, 1);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_export, QDialogButtonBox::ActionRole);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(newNote(describeMazes()));
    layout->addWidget(m_solvers);
    layout->addLayout(runRow);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_message);
    layout->addWidget(buttons);

    connect(m_run, &QPushButton::clicked, this, &SurveyDialog::startOrCancel);
    connect(m_export, &QPushButton::clicked, this, &SurveyDialog::exportCsv);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_progressTimer, &QTimer::timeout, this, &SurveyDialog::showRunning);
    connect(&m_job, &Job::failed, this, [this](const QString &message) {
        showRunning();
        showError(this, tr("The comparison could not be run."), message);
    });
    showRunning();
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
        m_plan.solvers = m_solvers->choices();
        for (SolverChoice &choice : m_plan.solvers)
            choice.diagonal = m_isDiagonal;
        m_job.start([plan = m_plan](Progress &progress) { return runSurvey(plan, progress); },
                    [this](const std::vector<SurveyRow> &rows) { showRows(rows); });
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

void SurveyDialog::showRows(const std::vector<SurveyRow> &rows)
{
    struct Measure
    {
        QString name;
        Spread SurveyRow::*spread;
        bool needsPath;
        double factor = 1;
        int decimals = 1;
    };
    const std::vector<Measure> measures{{tr("Path length"), &SurveyRow::moves, true},
                                        {tr("Cost"), &SurveyRow::cost, true},
                                        {tr("Expanded"), &SurveyRow::expanded, false},
                                        {tr("Peak frontier"), &SurveyRow::peakFrontier, false},
                                        {tr("Time (ms)"), &SurveyRow::seconds, false, 1000, 3}};
    QStringList header{tr("Solver"), tr("Solved")};
    m_csv = {{tr("Solver"), tr("Solved"), tr("Mazes")}};
    for (const Measure &measure : measures) {
        header.append(measure.name);
        for (const QString &part :
             {tr("%1 mean"), tr("%1 deviation"), tr("%1 least"), tr("%1 most")})
            m_csv.first().append(part.arg(measure.name));
    }
    m_results.clear();
    m_results.setHorizontalHeaderLabels(header);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);

    for (std::size_t index = 0; index < rows.size(); ++index) {
        const SurveyRow &row = rows[index];
        const QString name = describe(m_plan.solvers[index]);
        QList<QStandardItem *> items{
            new QStandardItem(name),
            new QStandardItem(tr("%L1 of %L2").arg(row.found).arg(row.runs))};
        m_csv.append({name, QString::number(row.found), QString::number(row.runs)});
        for (const Measure &measure : measures) {
            const Spread &spread = row.*measure.spread;
            const bool exists = row.found > 0 || !measure.needsPath;
            const auto shown = [&](double value) {
                return QLocale().toString(value * measure.factor, 'f', measure.decimals);
            };
            items.append(new QStandardItem(
                exists ? tr("%1 ± %2").arg(shown(spread.mean), shown(spread.deviation))
                       : QString()));
            items.last()->setToolTip(
                exists ? tr("From %1 to %2").arg(shown(spread.least), shown(spread.most))
                       : QString());
            items.last()->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            for (const double value : {spread.mean, spread.deviation, spread.least, spread.most})
                m_csv.last().append(exists ? QString::number(value * measure.factor, 'g', 10)
                                           : QString());
        }
        m_results.appendRow(items);
    }
    m_export->setEnabled(true);
    showRunning();
}

void SurveyDialog::exportCsv()
{
    if (const QString path = askSavePath(this, tr("many-mazes"), tr("CSV table"), "csv");
        !path.isEmpty())
        saveWithProgress(this, path, [rows = m_csv](Progress &) { return toCsv(rows); });
}

} // namespace mazewright
