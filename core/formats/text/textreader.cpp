#include "formats/text/textreader.h"

#include "formats/text/drawingincode.h"
#include "formats/text/sidenotes.h"
#include "formats/text/surrounds.h"
#include "formats/text/tiletext.h"
#include "formats/walls/wallart.h"
#include "formats/walls/walldrawing.h"

namespace mazewright {

std::optional<Source> unwrappedRows(const Source &source)
{
    std::optional<Source> rows = drawingInStrings(source);
    if (!rows && !findWallArtPost(source))
        rows = withoutSurrounds(source);
    if (!rows)
        rows = drawingInComment(source);
    if (rows)
        rows->keepOutskirtsOf(source);
    return rows;
}

Puzzle readText(const Source &source, const ReadOptions &options, Notes &notes)
{
    // These come first, since a row in quotes or in tags has words beside it too.
    const std::optional<Source> rows = unwrappedRows(source);
    if (rows)
        notes.push_back(Text::tr("what stands around the rows was passed over"));
    const Source &text = rows ? *rows : source;
    const std::optional<Source> withoutNotes = withoutSideNotes(text);
    if (withoutNotes)
        notes.push_back(Text::tr("the notes around the border were passed over"));
    const Source &bare = withoutNotes ? *withoutNotes : text;
    std::optional<Puzzle> drawn =
        options.wallCharacters.isEmpty() ? readWallDrawing(bare, options, notes) : std::nullopt;
    return drawn ? std::move(*drawn) : readTileText(bare, options, notes);
}

} // namespace mazewright
