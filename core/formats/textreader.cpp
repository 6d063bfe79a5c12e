#include "formats/textreader.h"

#include "formats/sidenotes.h"
#include "formats/tiles/surrounds.h"
#include "formats/tiles/tiletext.h"
#include "formats/walls/wallart.h"
#include "formats/walls/walldrawing.h"

namespace mazewright {
namespace {

Puzzle readBareText(const Source &source, const ReadOptions &options, Notes &notes)
{
    std::optional<Puzzle> drawn =
        options.wallCharacters.isEmpty() ? readWallDrawing(source, options, notes) : std::nullopt;
    return drawn ? std::move(*drawn) : readTileText(source, options, notes);
}

} // namespace

Puzzle readText(const Source &source, const ReadOptions &options, Notes &notes)
{
    // These come first, since a row in quotes or in tags has words beside it too.
    if (const std::optional<Source> rows =
            findWallArtPost(source) ? std::nullopt : withoutSurrounds(source))
        return readUnwrappedRows(*rows, options, notes);
    const std::optional<Source> bare = withoutSideNotes(source);
    if (bare)
        notes.push_back(Text::tr("the notes around the border were passed over"));
    return readBareText(bare ? *bare : source, options, notes);
}

Puzzle readUnwrappedRows(const Source &rows, const ReadOptions &options, Notes &notes)
{
    notes.push_back(Text::tr("what stands around the rows was passed over"));
    return (findWallArtPost(rows) ? readBareText : readTileText)(rows, options, notes);
}

} // namespace mazewright
