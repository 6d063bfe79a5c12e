#pragma once

#include "formats/jsonfield.h"
#include "rules/ruleplan.h"

#include <QJsonObject>

namespace mazewright {

// See docs/formats.md.

QJsonObject toJson(const Rules &rules, const Grid &grid);
Rules rulesFromJson(const JsonField &json, const Grid &grid);

QJsonObject toJson(const RulePlan &plan);
/// A missing one asks for nothing.
RulePlan rulePlanFromJson(const JsonField &json);

} // namespace mazewright
