#include "statisticspanel.h"

#include "controls.h"

#include <QGridLayout>
#include <QLabel>

namespace mazewright {
namespace {

QString countText(std::int64_t count)
{
    return QLocale().toString(qint64(count));
}

} // namespace

StatisticsPanel::StatisticsPanel(const Analyser &analyser, QWidget *parent)
    : QWidget(parent)
    , m_analyser(analyser)
    , m_layout(new QGridLayout(this))
{
    using Analysis = Analyser::Analysis;
    m_layout->setVerticalSpacing(3);
    addFigure("solutionMoves", tr("Solution"), tr("The fewest moves from the start to a goal"),
              [](const Analysis &analysis) {
                  return analysis.solution.isEmpty()
                             ? tr("None")
                             : countText(std::ssize(analysis.solution.cells()) - 1);
              });
    addFigure("perfect", tr("Perfect"), tr("There is exactly one path between any two cells"),
              [](const Analysis &analysis) {
                  return analysis.statistics.isPerfect() ? tr("Yes") : tr("No");
              });
    addFigure("cells", tr("Cells"), tr("Cells that can be walked on"),
              [](const Analysis &analysis) { return countText(analysis.statistics.cells); });
    addFigure("deadEnds", tr("Dead ends"), tr("Cells with one passage"),
              [](const Analysis &analysis) { return countText(analysis.statistics.deadEnds); });
    addFigure("junctions", tr("Junctions"), tr("Cells with three passages or more"),
              [](const Analysis &analysis) { return countText(analysis.statistics.junctions); });
    addFigure("loops", tr("Loops"), tr("Passages that could be shut without cutting any cell off"),
              [](const Analysis &analysis) { return countText(analysis.statistics.loops()); });
    addFigure("regions", tr("Regions"), tr("Groups of cells that are cut off from each other"),
              [](const Analysis &analysis) { return countText(analysis.statistics.regions); });
    m_layout->setRowStretch(m_layout->rowCount(), 1);

    connect(&analyser, &Analyser::updated, this, &StatisticsPanel::showFigures);
    showFigures();
}

void StatisticsPanel::addFigure(const QString &id, const QString &name, const QString &meaning,
                                Reader read)
{
    QLabel *label = newNote(name);
    auto *value = new QLabel;
    value->setObjectName(id);
    value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setToolTip(meaning);
    const int row = int(m_figures.size());
    m_layout->addWidget(label, row, 0);
    m_layout->addWidget(value, row, 1);
    m_figures.emplace_back(value, read);
}

void StatisticsPanel::showFigures()
{
    for (const auto &[label, read] : m_figures) {
        label->setText(m_analyser.analysis() ? read(*m_analyser.analysis()) : tr("…"));
        label->setEnabled(!m_analyser.isBusy());
    }
}

} // namespace mazewright
