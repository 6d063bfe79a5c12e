#include "formats/puzzlejson.h"

#include "formats/lookjson.h"
#include "formats/mazejson.h"
#include "formats/sketchjson.h"
#include "qtbase/qtext.h"

namespace mazewright {
namespace {

QJsonObject recipeToJson(const Recipe &recipe)
{
    QJsonObject options;
    for (const auto &[id, value] : recipe.options)
        options[toQString(id)] = toQString(value);
    return {{"generator", toQString(recipe.generator)},
            {"options", options},
            {"seed", QString::number(recipe.seed)},
            {"braid", recipe.braid},
            {"weave", recipe.weave},
            {"ends", toQString(idOf(endsPlacements(), recipe.ends))}};
}

Recipe recipeFromJson(const JsonField &json)
{
    Recipe recipe{.generator = json["generator"].toString().toStdString(),
                  .seed = json["seed"].toSeed()};
    for (const QString &id : json["options"].keys())
        recipe.options[id.toStdString()] = json["options"][id].toString().toStdString();
    if (json["braid"].isPresent())
        recipe.braid = int(json["braid"].toInteger(0, 100));
    if (json["weave"].isPresent())
        recipe.weave = int(json["weave"].toInteger(0, 100));
    readNamed(json["ends"], endsPlacements(), recipe.ends);
    return recipe;
}

} // namespace

QJsonObject toJson(const Puzzle &puzzle)
{
    QJsonObject root = toJson(puzzle.maze);
    root["title"] = puzzle.title;
    root["look"] = toJson(puzzle.look);
    if (puzzle.recipe)
        root["recipe"] = recipeToJson(*puzzle.recipe);
    if (const Sketch sketch = puzzle.sketch.on(puzzle.maze.sharedGrid()); !sketch.isEmpty())
        root["sketch"] = toJson(sketch, puzzle.maze.grid());
    return root;
}

Puzzle puzzleFromJson(const JsonField &root)
{
    Puzzle puzzle{.maze = mazeFromJson(root), .look = lookFromJson(root["look"])};
    if (root["title"].isPresent())
        puzzle.title = root["title"].toString();
    if (root["recipe"].isPresent())
        puzzle.recipe = recipeFromJson(root["recipe"]);
    puzzle.sketch = sketchFromJson(root["sketch"], puzzle.maze.sharedGrid());
    return puzzle;
}

void checkSignature(const JsonField &root, QLatin1String format, int newestVersion,
                    const Text &otherwise)
{
    if (!root["format"].isPresent() || root["format"].toString() != format)
        root["format"].fail(otherwise);
    if (const std::int64_t version = root["version"].toInteger(1); version > newestVersion) {
        root["version"].fail(Text::tr("the file is of version %1, and this Mazewright reads up to "
                                      "version %2; open it with a newer Mazewright")
                                 .arg(version)
                                 .arg(newestVersion));
    }
}

} // namespace mazewright
