#include "formats/puzzlejson.h"

#include "formats/lookjson.h"
#include "formats/mazejson.h"
#include "formats/pagejson.h"
#include "formats/recipejson.h"
#include "formats/rulesjson.h"
#include "formats/sketchjson.h"
#include "qtbase/qtext.h"

namespace mazewright {

QJsonObject toJson(const Puzzle &puzzle)
{
    QJsonObject root = toJson(puzzle.maze);
    if (puzzle.maze.hasRules())
        root["rules"] = toJson(puzzle.maze.rules(), puzzle.maze.grid());
    root["title"] = puzzle.title;
    root["look"] = toJson(puzzle.look);
    if (puzzle.recipe)
        root["recipe"] = toJson(*puzzle.recipe);
    if (const Sketch sketch = puzzle.sketch.on(puzzle.maze.sharedGrid()); !sketch.isEmpty())
        root["sketch"] = toJson(sketch, puzzle.maze.grid());
    if (!puzzle.flowStrokes.empty())
        root["flowStrokes"] = toJson(puzzle.flowStrokes);
    if (puzzle.page) {
        PicturePool pictures;
        root["page"] = toJson(*puzzle.page, pictures);
        root["pictures"] = pictures.toJson();
    }
    return root;
}

int versionNeeded(const Puzzle &puzzle)
{
    const Grid &grid = puzzle.maze.grid();
    if (puzzle.maze.hasRules() || grid.floors() > 1 || !puzzle.flowStrokes.empty() || puzzle.page
        || versionNeeded(puzzle.look) > 1 || grid.fitted() || (grid.isWoven() && !grid.isLattice()))
        return 2;
    return versionNeeded(puzzle.recipe.value_or(Recipe()));
}

Puzzle puzzleFromJson(const JsonField &root)
{
    Puzzle puzzle{.maze = mazeFromJson(root), .look = lookFromJson(root["look"])};
    if (root["rules"].isPresent())
        puzzle.maze.setRules(rulesFromJson(root["rules"], puzzle.maze.grid()));
    if (root["title"].isPresent())
        puzzle.title = root["title"].toString();
    if (root["recipe"].isPresent())
        puzzle.recipe = recipeFromJson(root["recipe"]);
    puzzle.sketch = sketchFromJson(root["sketch"], puzzle.maze.sharedGrid());
    puzzle.flowStrokes = strokesFromJson(root["flowStrokes"]);
    if (root["page"].isPresent())
        puzzle.page = mazePageFromJson(root["page"], PicturePool(root["pictures"]));
    return puzzle;
}

void checkSignature(const JsonField &root, QLatin1String format, int newestVersion,
                    const Text &otherwise)
{
    if (!root["format"].isPresent())
        throw Error(otherwise);
    if (root["format"].toString() != format)
        root["format"].fail(otherwise);
    if (const std::int64_t version = root["version"].toInteger(1); version > newestVersion) {
        root["version"].fail(Text::tr("the file is of version %1, and this Mazewright reads up to "
                                      "version %2; open it with a newer Mazewright")
                                 .arg(version)
                                 .arg(newestVersion));
    }
}

} // namespace mazewright
