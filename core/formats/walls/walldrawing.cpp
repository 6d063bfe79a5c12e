#include "formats/walls/walldrawing.h"

#include "formats/walls/boxdrawing.h"
#include "formats/walls/postlessart.h"
#include "formats/walls/tabledart.h"
#include "formats/walls/underscoreart.h"
#include "formats/walls/wallart.h"

namespace mazewright {

bool isWallDrawing(const Source &source)
{
    return findWallArtPost(source) || withoutSeparators(source) || withPostsAdded(source)
           || withPostsInBorder(source) || isBoxDrawing(source) || isUnderscoreArt(source);
}

std::optional<Puzzle> readWallDrawing(const Source &source, const ReadOptions &options,
                                      Notes &notes)
{
    if (const std::optional<Source> joined = withoutSeparators(source))
        return readWallArt(*joined, options, notes);
    if (const std::optional<Source> posted = withPostsInBorder(source))
        return readWallArt(*posted, options, notes);
    if (findWallArtPost(source))
        return readWallArt(source, options, notes);
    if (const std::optional<Source> posted = withPostsAdded(source))
        return readWallArt(*posted, options, notes);
    if (isBoxDrawing(source))
        return readBoxDrawing(source, options, notes);
    if (isUnderscoreArt(source))
        return readUnderscoreArt(source, notes);
    return std::nullopt;
}

} // namespace mazewright
