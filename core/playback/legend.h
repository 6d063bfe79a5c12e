#pragma once

#include "drawing/figure.h"

#include <QList>
#include <QString>

#include <vector>

namespace mazewright {

struct Swatch
{
    /// Not valid for a remark that has no colour.
    QColor colour;
    QString name;
};
using Legend = QList<Swatch>;

/// For a run's figure: the current cell or the path, these marks, and the terrain that there is.
Legend legendOf(const Figure &figure, const std::vector<Mark> &marks);

/// Of a lane's line in the chart, by its number from 1.
QColor laneColour(int number);

} // namespace mazewright
