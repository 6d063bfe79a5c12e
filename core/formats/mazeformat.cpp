// Mazewright's own file: JSON with the walls packed. docs/formats.md describes every key.

#include "formats/comparisonjson.h"
#include "formats/format.h"
#include "formats/puzzlejson.h"
#include "formats/text/codereader.h"

#include <QByteArrayView>
#include <QJsonDocument>

namespace mazewright {
namespace {

constexpr QLatin1String MazeSignature("mazewright-maze");
constexpr int NewestMazeVersion = 2;

bool isMazeFile(const Source &source, const ReadOptions & /*options*/)
{
    // Other JSON objects count unless they hold an array of tiles, so that a file cut off before
    // its signature is reported as damaged.
    return source.utf8().contains("\"mazewright-")
           || (QByteArrayView(source.utf8()).trimmed().startsWith('{') && !mayHoldMaze(source));
}

Puzzle readMazeFile(const Source &source, const ReadOptions & /*options*/, Notes & /*notes*/)
{
    const JsonField root = JsonField::parse(source);
    checkSignature(root, MazeSignature, NewestMazeVersion,
                   Text::tr("this is JSON, but not a single Mazewright maze"));
    Puzzle puzzle = puzzleFromJson(root);
    if (root["comparison"].isPresent())
        puzzle.comparison = comparisonFromJson(root["comparison"]);
    return puzzle;
}

QByteArray writeMazeFile(const Puzzle &puzzle, const WriteOptions & /*options*/, Notes & /*notes*/)
{
    QJsonObject root = toJson(puzzle);
    root["format"] = MazeSignature;
    root["version"] = puzzle.comparison ? 2 : versionNeeded(puzzle);
    if (puzzle.comparison)
        root["comparison"] = toJson(*puzzle.comparison);
    return QJsonDocument(root).toJson();
}

} // namespace

Format mazeFormat()
{
    return {.id = "maze",
            .name = Text::tr("Mazewright maze"),
            .extensions = {"maze"},
            .kind = Format::Kind::Native,
            .clue = Format::Clue::Header,
            .recognises = isMazeFile,
            .read = readMazeFile,
            .write = writeMazeFile};
}

} // namespace mazewright
