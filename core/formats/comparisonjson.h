#pragma once

#include "formats/jsonfield.h"
#include "puzzle/comparison.h"

#include <QJsonObject>

namespace mazewright {

QJsonObject toJson(const Program &program);
Program programFromJson(const JsonField &json);

QJsonObject toJson(const Comparison &comparison);
Comparison comparisonFromJson(const JsonField &json);

} // namespace mazewright
