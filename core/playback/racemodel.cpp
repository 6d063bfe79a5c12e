#include "playback/racemodel.h"

#include "formats/csv.h"
#include "playback/programlane.h"
#include "qtbase/qtext.h"

#include <QLocale>

namespace mazewright {

RaceModel::RaceModel(const Race &race, const Playback &playback, QObject *parent)
    : QAbstractTableModel(parent)
    , m_race(race)
{
    connect(&race, &Race::lanesChanged, this, [this] {
        beginResetModel();
        endResetModel();
    });
    connect(&race, &Race::measured, this, &RaceModel::refresh);
    connect(&playback, &Playback::moved, this, &RaceModel::refresh);
}

int RaceModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_race.lanes().size());
}

int RaceModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RaceModel::data(const QModelIndex &index, int role) const
{
    if (index.row() < 0 || index.row() >= rowCount())
        return {};
    const auto column = Column(index.column());
    const bool isNumber = column >= Moves && column <= Time;
    QVariant raw = value(index.row(), column);
    switch (role) {
    case Qt::EditRole:
        return raw;
    case Qt::DisplayRole:
        if (!isNumber || !raw.isValid())
            return raw;
        if (column == Time)
            return QLocale().toString(raw.toDouble(), 'f', 3);
        return QLocale().toString(raw.toDouble(), 'f',
                                  raw.toDouble() == std::floor(raw.toDouble()) ? 0 : 2);
    case Qt::TextAlignmentRole:
        if (column == Name)
            return {};
        return QVariant::fromValue(Qt::AlignVCenter
                                   | (isNumber ? Qt::AlignRight : Qt::AlignHCenter));
    case Qt::DecorationRole:
        return column == Name ? laneColour(m_race.lanes()[index.row()]->number()) : QVariant();
    case Qt::ToolTipRole:
        return m_race.lanes()[index.row()]->status();
    default:
        return {};
    }
}

QVariant RaceModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return section >= 0 && section < rowCount() ? m_race.lanes()[section]->number()
                                                    : QVariant();
    const QStringList names{tr("Solver"),   tr("Outcome"),       tr("Path length"), tr("Cost"),
                            tr("Expanded"), tr("Peak frontier"), tr("Time (ms)"),   tr("Shortest")};
    return names.value(section);
}

QVariant RaceModel::value(int row, Column column) const
{
    const SolverLane &lane = *m_race.lanes()[row];
    const std::optional<Solution> &solution = lane.solution();
    const bool isFound = solution && solution->isFound();
    const std::optional<Race::Measurements> &measurements = m_race.measurements();
    switch (column) {
    case Name:
        return lane.name();
    case Result:
        if (const auto *program = qobject_cast<const ProgramLane *>(&lane);
            program && (program->isRunning() || !program->isAllowed()))
            return program->isRunning() ? tr("Running") : tr("Not run");
        if (!lane.timeline())
            return tr("Cannot run");
        return solution ? toQString(nameOf(solution->outcome)) : tr("Searching");
    case Moves:
        return isFound ? qulonglong(solution->moves()) : QVariant();
    case Cost:
        return isFound ? std::round(solution->cost * 1e6) / 1e6 : QVariant();
    case Expanded:
        return qulonglong(lane.expanded());
    case PeakFrontier:
        return lane.counter(Counter::PeakFrontier);
    case Time:
        if (measurements && row < std::ssize(measurements->seconds) && measurements->seconds[row])
            return std::round(*measurements->seconds[row] * 1e9) / 1e6;
        return {};
    case Shortest:
        // A mouse of mms may have had other ends.
        return isFound && m_race.sharesEnds(lane) ? verdict(*solution) : QVariant();
    case ColumnCount:
        break;
    }
    return {};
}

QString RaceModel::verdict(const Solution &solution) const
{
    const std::optional<Race::Measurements> &optimum = m_race.measurements();
    if (!optimum || !optimum->leastCost)
        return {};
    if (!solution.corners.empty() && solution.cost < *optimum->leastCost * (1 - 1e-9))
        return tr("At any angle");
    const bool isCheapest = solution.cost <= *optimum->leastCost * (1 + 1e-9);
    if (solution.moves() == optimum->fewestMoves)
        return isCheapest ? tr("Yes") : tr("Fewest moves");
    return isCheapest ? tr("Least cost") : tr("No");
}

void RaceModel::refresh()
{
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

Chart frontierChartOf(const Race &race, const Playback &playback)
{
    // The scale is logarithmic, since a stack of hundreds would flatten frontiers of five.
    Chart chart{.title = RaceModel::tr("Frontier size by step (log scale)"),
                .least = {std::max(10.0, double(playback.furthest())), 10},
                .isLogarithmic = true};
    for (const SolverLane *lane : race.lanes()) {
        if (!lane->timeline())
            continue;
        const StepSeries &series = lane->timeline()->frontierSizes();
        chart.least.y = std::max(chart.least.y, double(std::ranges::max(series.samples())));
        Chart::Line line{lane->number(), laneColour(lane->number())};
        for (std::size_t index = 0;
             index < series.samples().size() && index * series.spacing() < lane->expanded();
             ++index)
            line.points.push_back(
                {double(index * series.spacing()), double(series.samples()[index])});
        line.points.push_back({double(lane->expanded()), double(lane->counter(Counter::Frontier))});
        chart.lines.push_back(std::move(line));
    }
    return chart;
}

QByteArray toCsv(const QAbstractItemModel &model)
{
    QList<QStringList> rows(model.rowCount() + 1);
    for (int column = 0; column < model.columnCount(); ++column) {
        rows[0].append(model.headerData(column, Qt::Horizontal).toString());
        for (int row = 0; row < model.rowCount(); ++row)
            rows[row + 1].append(model.data(model.index(row, column), Qt::EditRole).toString());
    }
    return toCsv(rows);
}

} // namespace mazewright
