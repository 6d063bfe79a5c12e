#pragma once

#include <QString>

#include <filesystem>

// One spelling for each place that a file can have, whether or not it exists yet. Two hard links
// are two places, since writing replaces a file and leaves its other names alone.

namespace mazewright {

/// The name in its folder. If that is a link, the link itself.
std::filesystem::path canonicalEntry(const QString &path);

/// Where the path leads through any links: what readFile() reads and writeFile() replaces.
std::filesystem::path canonicalTarget(const QString &path);

} // namespace mazewright
