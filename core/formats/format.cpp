#include "format.h"

#include "catalogue.h"
#include "files.h"
#include "qtext.h"

#include <QFileInfo>

namespace mazewright {
namespace {

const Format &formatToRead(const Source &source, const ReadOptions &options)
{
    const std::vector<Format> readable = readableFormats();
    if (!options.format.empty() && !findById(readable, options.format)) {
        throw Error(Text::tr("the format \"%1\" cannot be read; choose from %2")
                        .arg(options.format)
                        .arg(listIds(readable)));
    }
    if (source.utf8().trimmed().isEmpty() && options.format.empty())
        throw Error(Text::tr("the file is empty"));
    for (const Format &format : readable) {
        if (options.format.empty() ? format.recognises(source, options)
                                   : format.id == options.format)
            return *findById(formats(), format.id);
    }
    throw Error(Text::tr("no maze was found in it; the formats that can be read are %1")
                    .arg(listIds(readable)));
}

} // namespace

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

Loaded loadPuzzle(const QString &path, const ReadOptions &options)
{
    return decodePuzzle(namingFile(path, [&path] { return readFile(path); }), path, options);
}

Loaded decodePuzzle(const QByteArray &bytes, const QString &name, const ReadOptions &options)
{
    return namingFile(name, [&]() -> Loaded {
        const Source source(bytes);
        const Format &format = formatToRead(source, options);
        Notes notes;
        Puzzle puzzle = format.read(source, options, notes);
        return {std::move(puzzle), &format, std::move(notes)};
    });
}

Encoded encodePuzzle(const Puzzle &puzzle, const Format &format, const WriteOptions &options)
{
    if (const Text reason = format.whyNot(puzzle.maze); !reason.isEmpty())
        throw Error(Text::tr("cannot write the %1 format: %2").arg(format.id).arg(reason));
    Encoded encoded;
    encoded.bytes = format.write(puzzle, options, encoded.notes);
    if (format.kind == Format::Kind::Data && puzzle.maze.hasCosts())
        encoded.notes.push_back(Text::tr("the %1 format leaves out mud and water").arg(format.id));
    if (format.kind == Format::Kind::Data && !puzzle.title.isEmpty())
        encoded.notes.push_back(Text::tr("the %1 format leaves out the title").arg(format.id));
    return encoded;
}

} // namespace mazewright
