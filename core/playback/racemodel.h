#pragma once

#include "drawing/chart.h"
#include "playback/race.h"

#include <QAbstractTableModel>

namespace mazewright {

/// The results of a race, a row for each lane, as of the clock's position.
class RaceModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Name, Result, Moves, Cost, Expanded, PeakFrontier, Time, Shortest, ColumnCount };

    RaceModel(const Race &race, const Playback &playback, QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    /// Qt::EditRole gives numbers as numbers.
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant value(int row, Column column) const;
    QString verdict(const Solution &solution) const;
    void refresh();

    const Race &m_race;
};

/// The size of each solver's frontier by step, up to the clock's position.
Chart frontierChartOf(const Race &race, const Playback &playback);

/// Any table as CSV, with its header and with numbers unformatted.
QByteArray toCsv(const QAbstractItemModel &model);

} // namespace mazewright
