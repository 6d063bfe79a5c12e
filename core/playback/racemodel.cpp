#include "playback/racemodel.h"

#include "formats/csv.h"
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
        return column == Name ? laneColour(index.row()) : QVariant();
    case Qt::ToolTipRole:
        return m_race.lanes()[index.row()]->status();
    default:
        return {};
    }
}

QVariant RaceModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return QAbstractTableModel::headerData(section, orientation, role);
    const QStringList names{tr("Solver"),   tr("Outcome"),       tr("Path length"), tr("Cost"),
                            tr("Expanded"), tr("Peak frontier"), tr("Time (ms)"),   tr("Shortest")};
    return names.value(section);
}

QColor RaceModel::laneColour(int row)
{
    // From Okabe and Ito's palette for colour-blind viewers.
    constexpr std::array<QRgb, Race::MostCompared> colours{0x0072b2, 0xe69f00, 0x009e73,
                                                           0xcc79a7, 0x222222, 0x56b4e9};
    return colours[row % colours.size()];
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
        return isFound ? verdict(*solution) : QVariant();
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
