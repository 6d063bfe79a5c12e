#include "qtbase/canonicalpath.h"

#include <QFile>

namespace mazewright {
namespace {

/// A folder that cannot be resolved cannot be written to either, so it may keep its spelling.
std::filesystem::path withCanonicalFolder(const std::filesystem::path &path)
{
    std::error_code error;
    const std::filesystem::path folder =
        std::filesystem::canonical(path.has_parent_path() ? path.parent_path() : ".", error);
    return error ? path : folder / path.filename();
}

} // namespace

std::filesystem::path canonicalEntry(const QString &path)
{
    return withCanonicalFolder(QFile(path).filesystemFileName());
}

// std::filesystem::canonical() would fail at a link to a file that is still to be written.
std::filesystem::path canonicalTarget(const QString &path)
{
    // As in Linux. Links can form a loop.
    constexpr int mostLinks = 40;
    std::filesystem::path place = canonicalEntry(path);
    for (int links = 0; links < mostLinks; ++links) {
        std::error_code isNoLink;
        const std::filesystem::path target = std::filesystem::read_symlink(place, isNoLink);
        if (isNoLink)
            break;
        place = withCanonicalFolder(place.parent_path() / target);
    }
    return place;
}

} // namespace mazewright
