#pragma once

#include "formats/jsonfield.h"
#include "generators/recipe.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mazewright {

QJsonObject toJson(const OptionTexts &options);
OptionTexts optionsFromJson(const JsonField &json);

QJsonObject toJson(const Recipe &recipe);
Recipe recipeFromJson(const JsonField &json);

QJsonArray toJson(const std::vector<FlowStroke> &strokes);
std::vector<FlowStroke> strokesFromJson(const JsonField &json);

/// The oldest version of the file formats that holds all of it.
int versionNeeded(const Recipe &recipe);

} // namespace mazewright
