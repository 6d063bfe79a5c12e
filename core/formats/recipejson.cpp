#include "formats/recipejson.h"

#include "formats/lookjson.h"
#include "formats/rulesjson.h"
#include "qtbase/qtext.h"

namespace mazewright {

QJsonObject toJson(const OptionTexts &options)
{
    QJsonObject json;
    for (const auto &[id, value] : options)
        json[toQString(id)] = toQString(value);
    return json;
}

OptionTexts optionsFromJson(const JsonField &json)
{
    OptionTexts options;
    for (const QString &id : json.keys())
        options[id.toStdString()] = json[id].toString().toStdString();
    return options;
}

QJsonObject toJson(const Recipe &recipe)
{
    QJsonObject json{{"generator", toQString(recipe.generator)},
                     {"options", toJson(recipe.options)},
                     {"seed", QString::number(recipe.seed)},
                     {"braid", recipe.braid},
                     {"weave", recipe.weave},
                     {"ends", toQString(idOf(endsPlacements(), recipe.ends))}};
    if (recipe.rules != RulePlan())
        json["rules"] = toJson(recipe.rules);
    if (const Texture &texture = recipe.texture; !texture.isPlain()) {
        json["texture"] = QJsonObject{{"bias", texture.bias},
                                      {"flow", toQString(idOf(flows(), texture.flow))},
                                      {"strokes", toJson(texture.strokes)}};
    }
    return json;
}

Recipe recipeFromJson(const JsonField &json)
{
    Recipe recipe{.generator = json["generator"].toString().toStdString(),
                  .seed = json["seed"].toSeed()};
    recipe.options = optionsFromJson(json["options"]);
    if (json["braid"].isPresent())
        recipe.braid = int(json["braid"].toInteger(0, 100));
    if (json["weave"].isPresent())
        recipe.weave = int(json["weave"].toInteger(0, 100));
    readNamed(json["ends"], endsPlacements(), recipe.ends);
    recipe.rules = rulePlanFromJson(json["rules"]);
    if (const JsonField texture = json["texture"]; texture.isPresent()) {
        recipe.texture = {.bias = int(texture["bias"].toInteger(-100, 100)),
                          .strokes = strokesFromJson(texture["strokes"])};
        readNamed(texture["flow"], flows(), recipe.texture.flow);
    }
    return recipe;
}

QJsonArray toJson(const std::vector<FlowStroke> &strokes)
{
    QJsonArray json;
    for (const FlowStroke &stroke : strokes) {
        QJsonArray points;
        for (const Point point : stroke.points)
            points.append(QJsonArray{point.x, point.y});
        json.append(QJsonObject{{"radius", stroke.radius}, {"points", points}});
    }
    return json;
}

std::vector<FlowStroke> strokesFromJson(const JsonField &json)
{
    std::vector<FlowStroke> strokes;
    for (const JsonField &item : json.items()) {
        FlowStroke &stroke = strokes.emplace_back();
        stroke.radius = item["radius"].toNumber(0, 1);
        for (const JsonField &point : item["points"].items()) {
            const std::vector<JsonField> shares = point.items(2);
            stroke.points.push_back({shares[0].toNumber(0, 1), shares[1].toNumber(0, 1)});
        }
    }
    return strokes;
}

int versionNeeded(const Recipe &recipe)
{
    return recipe.rules == RulePlan() && recipe.texture.isPlain()
                   && recipe.ends < EndsPlacement::Random
               ? 1
               : 2;
}

} // namespace mazewright
