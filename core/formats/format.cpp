#include "formats/format.h"

#include "base/catalogue.h"
#include "formats/judging/inferends.h"
#include "formats/squarelayout.h"
#include "formats/unreadkinds.h"
#include "qtbase/files.h"
#include "qtbase/qtext.h"
#include "reshape/blocklattice.h"

#include <QDir>
#include <QFileInfo>

namespace mazewright {
namespace {

Puzzle readAs(const Format &format, const Source &source, const ReadOptions &options, Notes &notes)
{
    try {
        return format.read(source, options, notes);
    } catch (const Error &) {
        // The reader saw only a part, so its own cause and advice would mislead.
        if (const Text cause = unreadNotationIn(source); !cause.isEmpty())
            throw Error(cause);
        throw;
    }
}

} // namespace

const NamedValues<PictureWalls> &pictureWallKinds()
{
    static const NamedValues<PictureWalls> table{
        {PictureWalls::Either, "either", Text::tr("Automatic")},
        {PictureWalls::Thin, "lines", Text::tr("Lines between cells")},
        {PictureWalls::Blocks, "blocks", Text::tr("Blocks")},
    };
    return table;
}

std::vector<Format> readableFormats()
{
    std::vector<Format> readable = formats();
    std::erase_if(readable, [](const Format &format) { return !format.read; });
    return readable;
}

const Format &nativeFormat()
{
    return *findById(formats(), "maze");
}

const Format *formatForFileName(const QString &path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    const auto found = std::ranges::find_if(
        formats(), [&](const Format &format) { return format.extensions.contains(extension); });
    return found == formats().end() ? nullptr : &*found;
}

const Format *formatToRead(const Source &source, const ReadOptions &options)
{
    if (!options.format.empty()) {
        const Format *named = findById(formats(), options.format);
        return named && named->read ? named : nullptr;
    }
    using enum Format::Clue;
    for (const Format::Clue clue : {Bytes, Header, Syntax, Looks}) {
        if (clue == Header && isNoMazeText(source))
            return nullptr;
        for (const Format &format : formats()) {
            if (format.clue == clue && format.recognises && format.recognises(source, options))
                return &format;
        }
    }
    return nullptr;
}

bool Loaded::isGuess() const
{
    if (format->guesses == Format::Guesses::Legend && !puzzle.maze.grid().hasBlocks())
        return false;
    return format->guesses != Format::Guesses::Nothing && !notes.empty();
}

Loaded loadPuzzle(const QString &path, const ReadOptions &options)
{
    ReadOptions beside = options;
    beside.folder = QFileInfo(path).absolutePath();
    return decodePuzzle(namingFile(path, [&path] { return readFile(path); }), path, beside);
}

Loaded decodePuzzle(const QByteArray &bytes, const QString &name, const ReadOptions &options)
{
    return namingFile(name, [&]() -> Loaded {
        const Source source(bytes);
        const Format *format = formatToRead(source, options);
        if (!format && !options.format.empty()) {
            throw Error(Text::tr("the format \"%1\" cannot be read; choose from %2")
                            .arg(options.format)
                            .arg(listIds(readableFormats())));
        }
        if (!format)
            throw Error(whyNotRead(source, listIds(readableFormats())));
        Notes notes;
        Puzzle puzzle = readAs(*format, source, options, notes);
        if (options.thinWalls && puzzle.maze.grid().hasBlocks())
            puzzle.maze = toThinWalls(puzzle.maze);
        if (options.swapsEnds)
            swapEnds(puzzle.maze);
        return {std::move(puzzle), format, std::move(notes)};
    });
}

Notes lossesOf(const Puzzle &puzzle, const Format &format, const WriteOptions &options)
{
    Notes notes;
    const bool isBare = format.kind == Format::Kind::Data || format.kind == Format::Kind::Model;
    const bool hasOnlyWalls = isBare && !format.holdsRules;
    if (puzzle.maze.hasRules() && hasOnlyWalls)
        notes.push_back(
            Text::tr("the %1 format leaves out the rules, and has only the walls").arg(format.id));
    if (puzzle.maze.hasRules() && format.kind == Format::Kind::Picture
        && (options.plain || options.plotter != Plotter::Off))
        notes.push_back(Text::tr("a picture of only the walls leaves out the rules"));
    if (hasOnlyWalls && !format.holdsCosts && puzzle.maze.hasCosts())
        notes.push_back(Text::tr("the %1 format leaves out mud and water").arg(format.id));
    if (isBare && !puzzle.title.isEmpty())
        notes.push_back(Text::tr("the %1 format leaves out the title").arg(format.id));
    return notes;
}

Notes streamPuzzle(const Puzzle &puzzle, const Format &format, WriteOptions options,
                   const ByteSink &sink)
{
    for (const Text &reason :
         {format.whyNot(puzzle.maze), whyNotTileOptions(format, options.tiles)}) {
        if (!reason.isEmpty())
            throw Error(Text::tr("cannot write the %1 format: %2").arg(format.id).arg(reason));
    }
    // Blocks are the very tiles that somebody drew, so their border is closed only on request.
    const bool keepsTiles =
        puzzle.maze.grid().hasBlocks() && format.takes.testFlag(Format::TileWidths);
    options.keepOpenings = options.keepOpenings.value_or(!format.closesBorder || keepsTiles);
    Notes notes;
    const auto passOn = [&](QByteArrayView piece) {
        if (options.progress)
            options.progress->checkpoint();
        sink(piece);
    };
    if (format.stream)
        format.stream(puzzle, options, notes, passOn);
    else
        passOn(format.write(puzzle, options, notes));
    std::ranges::move(lossesOf(puzzle, format, options), std::back_inserter(notes));
    return notes;
}

Encoded encodePuzzle(const Puzzle &puzzle, const Format &format, WriteOptions options)
{
    Encoded encoded;
    encoded.bytes = allBytesOf([&](const ByteSink &sink) {
        encoded.notes = streamPuzzle(puzzle, format, std::move(options), sink);
    });
    return encoded;
}

Notes savePuzzle(const Puzzle &puzzle, const Format &format, WriteOptions options,
                 const QString &path)
{
    if (!format.tileset) {
        Notes notes;
        streamFile(path, [&](const ByteSink &sink) {
            notes = streamPuzzle(puzzle, format, options, sink);
            reportProgress(options.progress, 1, 1);
        });
        return notes;
    }

    const QFileInfo file(path);
    options.tilesetName =
        file.completeBaseName() + (puzzle.maze.hasCosts() ? "-terrain-tiles.png" : "-tiles.png");
    const QString tilesetPath = file.dir().filePath(options.tilesetName);
    Encoded encoded = encodePuzzle(puzzle, format, options);
    reportProgress(options.progress, 1, 1);

    // A tileset that is there already may have been repainted.
    if (!QFileInfo::exists(tilesetPath)) {
        FileBatch batch(path);
        batch.add(tilesetPath, format.tileset(puzzle.maze));
        batch.add(path, encoded.bytes);
        batch.commit();
        return encoded.notes;
    }
    if (namingFile(tilesetPath, [&] { return readFile(tilesetPath); })
        != format.tileset(puzzle.maze)) {
        encoded.notes.push_back(
            Text::tr("the map uses the %1 that was there; delete it to get a new tileset")
                .arg(verbatim(options.tilesetName)));
    }
    writeFile(path, encoded.bytes);
    return encoded.notes;
}

} // namespace mazewright
