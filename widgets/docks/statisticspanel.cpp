#include "docks/statisticspanel.h"

#include "docks/runcounters.h"
#include "forms/controls.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLocale>
#include <QVBoxLayout>

namespace mazewright {
namespace {

using Analysis = Analyser::Analysis;

QString countText(double count)
{
    return QLocale().toString(count, 'f', 0);
}

template <auto Member>
QString statistic(const Analysis &analysis)
{
    return countText(double(std::invoke(Member, analysis.statistics)));
}

template <auto Member>
QString difficultyPart(const Analysis &analysis)
{
    return analysis.difficulty ? countText(*analysis.difficulty.*Member) : QString();
}

} // namespace

StatisticsPanel::StatisticsPanel(const Workbench &bench, QAction *showForks, QWidget *parent)
    : QWidget(parent)
    , m_bench(bench)
    , m_ofMaze(new QWidget)
{
    auto *lightsForks = new QCheckBox(tr("Light up the forks"));
    connect(lightsForks, &QCheckBox::clicked, showForks, &QAction::trigger);
    connect(showForks, &QAction::toggled, lightsForks, &QCheckBox::setChecked);
    auto *showsMore = new QCheckBox(tr("More figures"));
    QWidget *main = newMainFigures();
    QWidget *further = newFurtherFigures();
    connect(showsMore, &QCheckBox::toggled, further, &QWidget::setVisible);

    auto *ofMaze = new QVBoxLayout(m_ofMaze);
    ofMaze->setContentsMargins({});
    ofMaze->setSpacing(3);
    for (QWidget *part : std::array<QWidget *, 4>{main, lightsForks, showsMore, further})
        ofMaze->addWidget(part);
    further->hide();
    auto *parts = new QVBoxLayout(this);
    parts->setSpacing(0);
    parts->addWidget(new RunCounters(bench));
    parts->addWidget(m_ofMaze);
    parts->addStretch();

    connect(&bench.analyser, &Analyser::updated, this, &StatisticsPanel::showFigures);
    connect(&bench.generation, &Generation::previewChanged, this, &StatisticsPanel::showFigures);
    showFigures();
}

QWidget *StatisticsPanel::newMainFigures()
{
    QWidget *table = newTable();
    addFigure("difficulty", tr("Difficulty"),
              tr("The level, and the score that the solution and its false branches add up to"),
              [](const Analysis &analysis) {
                  const double score = analysis.difficulty.value_or(Difficulty()).score();
                  return analysis.difficulty ? tr("%1, %L2")
                                                   .arg(toQString(levelOfScore(score).name))
                                                   .arg(score, 0, 'f', 1)
                                             : tr("No solution");
              });
    addFigure("forks", tr("Forks"), tr("Wrong turns that do not end within sight"),
              [](const Analysis &analysis) {
                  return analysis.difficulty ? countText(analysis.forks) : QString();
              });
    addFigure("solutionMoves", tr("Solution"),
              tr("The moves of the cheapest way from the start to a goal"),
              [](const Analysis &analysis) {
                  return analysis.solution.isEmpty()
                             ? tr("None")
                             : countText(double(analysis.solution.cells().size() - 1));
              });
    addFigure("deadEnds", tr("Dead ends"), tr("Cells with one passage"),
              statistic<&Statistics::deadEnds>);
    addFigure("perfect", tr("Perfect"),
              tr("There is exactly one path between any two cells, a room counting as one"),
              [](const Analysis &analysis) {
                  return analysis.statistics.isPerfect(analysis.roomLoops) ? tr("Yes") : tr("No");
              });
    return table;
}

QWidget *StatisticsPanel::newFurtherFigures()
{
    QWidget *table = newTable();
    addFigure("choices", tr("Choices"), tr("Cells of the solution from which a false branch leads"),
              difficultyPart<&Difficulty::junctions>);
    addFigure("misleading", tr("Misleading"), tr("Choices where heading for the goal is wrong"),
              difficultyPart<&Difficulty::misleading>);
    addFigure("falseCells", tr("False cells"), tr("The cells of all false branches"),
              difficultyPart<&Difficulty::falseCells>);
    addFigure("deepestBranch", tr("Deepest branch"),
              tr("How far a false branch leads from the solution"),
              difficultyPart<&Difficulty::deepestBranch>);
    addFigure("meanWalk", tr("Mean walk"),
              tr("How far a solver walks that prefers the goal's direction"),
              difficultyPart<&Difficulty::meanWalk>);
    addFigure("cells", tr("Cells"), tr("Cells that can be walked on"),
              statistic<&Statistics::cells>);
    addFigure("loops", tr("Loops"), tr("Passages that could be shut without cutting any cell off"),
              [](const Analysis &analysis) {
                  return countText(double(analysis.statistics.loops() - analysis.roomLoops));
              });
    addFigure("regions", tr("Regions"), tr("Groups of cells that are cut off from each other"),
              statistic<&Statistics::regions>);
    return table;
}

QWidget *StatisticsPanel::newTable()
{
    auto *table = new QWidget;
    m_table = new QGridLayout(table);
    m_table->setContentsMargins({});
    m_table->setVerticalSpacing(1);
    return table;
}

QSize StatisticsPanel::sizeHint() const
{
    return m_ofMaze->sizeHint().grownBy(layout()->contentsMargins())
           + QSize(0, 4 * fontMetrics().height());
}

void StatisticsPanel::addFigure(const QString &id, const QString &name, const QString &meaning,
                                Reader read)
{
    QLabel *label = newNote(name);
    label->setWordWrap(false);
    label->setToolTip(meaning);
    auto *value = new QLabel;
    value->setObjectName(id);
    value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const int row = m_table->count() / 2;
    m_table->addWidget(label, row, 0);
    m_table->addWidget(value, row, 1);
    m_figures.emplace_back(value, read);
}

void StatisticsPanel::showFigures()
{
    // While a maze is growing, the document's figures are not those of the maze on show.
    m_ofMaze->setHidden(m_bench.generation.isPreviewing());
    const Analysis *analysis = m_bench.analyser.analysis();
    for (const auto &[label, read] : m_figures) {
        label->setText(analysis ? read(*analysis) : tr("…"));
        label->setEnabled(analysis && !m_bench.analyser.isBusy());
    }
}

} // namespace mazewright
