#include "docks/statisticspanel.h"

#include "docks/runcounters.h"
#include "forms/controls.h"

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

StatisticsPanel::StatisticsPanel(const Workbench &bench, QWidget *parent)
    : QWidget(parent)
    , m_bench(bench)
    , m_ofMaze(new QWidget)
    , m_layout(new QGridLayout(m_ofMaze))
{
    auto *parts = new QVBoxLayout(this);
    parts->setSpacing(0);
    parts->addWidget(new RunCounters(bench));
    parts->addWidget(m_ofMaze);
    parts->addStretch();
    m_layout->setContentsMargins({});
    m_layout->setVerticalSpacing(1);
    addFigure(
        "difficulty", tr("Difficulty"),
        tr("The level, and the score that the five figures below it and the solution add up to"),
        [](const Analysis &analysis) {
            const double score = analysis.difficulty.value_or(Difficulty()).score();
            return analysis.difficulty ? tr("%1, %L2")
                                             .arg(toQString(levelOfScore(score).name))
                                             .arg(score, 0, 'f', 1)
                                       : tr("No solution");
        });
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
    addFigure("solutionMoves", tr("Solution"), tr("The fewest moves from the start to a goal"),
              [](const Analysis &analysis) {
                  return analysis.solution.isEmpty()
                             ? tr("None")
                             : countText(double(analysis.solution.cells().size() - 1));
              });
    addFigure("perfect", tr("Perfect"), tr("There is exactly one path between any two cells"),
              [](const Analysis &analysis) {
                  return analysis.statistics.isPerfect() ? tr("Yes") : tr("No");
              });
    addFigure("cells", tr("Cells"), tr("Cells that can be walked on"),
              statistic<&Statistics::cells>);
    addFigure("deadEnds", tr("Dead ends"), tr("Cells with one passage"),
              statistic<&Statistics::deadEnds>);
    addFigure("loops", tr("Loops"), tr("Passages that could be shut without cutting any cell off"),
              statistic<&Statistics::loops>);
    addFigure("regions", tr("Regions"), tr("Groups of cells that are cut off from each other"),
              statistic<&Statistics::regions>);

    connect(&bench.analyser, &Analyser::updated, this, &StatisticsPanel::showFigures);
    connect(&bench.generation, &Generation::previewChanged, this, &StatisticsPanel::showFigures);
    showFigures();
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
    const int row = int(m_figures.size());
    m_layout->addWidget(label, row, 0);
    m_layout->addWidget(value, row, 1);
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
