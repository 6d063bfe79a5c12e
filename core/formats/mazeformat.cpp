// Mazewright's own file: JSON with the walls packed. docs/formats.md describes every key.

#include "format.h"
#include "lookjson.h"
#include "mazejson.h"
#include "qtext.h"

#include <QJsonDocument>

namespace mazewright {
namespace {

constexpr QLatin1String MazeSignature("mazewright-maze");
constexpr int MazeVersion = 1;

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

bool isMazeFile(const Source &source, const ReadOptions & /*options*/)
{
    // Any JSON object counts, so that a file cut off before its signature is reported as damaged.
    return QByteArrayView(source.utf8()).trimmed().startsWith('{');
}

Puzzle readMazeFile(const Source &source, const ReadOptions & /*options*/, Notes & /*notes*/)
{
    const JsonField root = JsonField::parse(source);
    if (!root["format"].isPresent() || root["format"].toString() != MazeSignature)
        root["format"].fail(Text::tr("this is JSON, but not a Mazewright maze"));
    if (const std::int64_t version = root["version"].toInteger(1); version > MazeVersion) {
        root["version"].fail(Text::tr("the file is of version %1, and this Mazewright reads up to "
                                      "version %2; open it with a newer Mazewright")
                                 .arg(version)
                                 .arg(MazeVersion));
    }
    Puzzle puzzle{.maze = mazeFromJson(root), .look = lookFromJson(root["look"])};
    if (root["title"].isPresent())
        puzzle.title = root["title"].toString();
    if (root["recipe"].isPresent())
        puzzle.recipe = recipeFromJson(root["recipe"]);
    return puzzle;
}

QByteArray writeMazeFile(const Puzzle &puzzle, const WriteOptions & /*options*/, Notes & /*notes*/)
{
    QJsonObject root = toJson(puzzle.maze);
    root["format"] = MazeSignature;
    root["version"] = MazeVersion;
    root["title"] = puzzle.title;
    root["look"] = toJson(puzzle.look);
    if (puzzle.recipe)
        root["recipe"] = recipeToJson(*puzzle.recipe);
    return QJsonDocument(root).toJson();
}

} // namespace

Format mazeFormat()
{
    return {.id = "maze",
            .name = Text::tr("Mazewright maze"),
            .extensions = {"maze"},
            .kind = Format::Kind::Native,
            .recognises = isMazeFile,
            .read = readMazeFile,
            .write = writeMazeFile};
}

} // namespace mazewright
