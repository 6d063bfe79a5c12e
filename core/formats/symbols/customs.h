#pragma once

#include <QString>

#include <algorithm>
#include <array>

namespace mazewright {

// What people commonly mean by a character in a grid of tiles.

/// These are walls wherever they stand. The next are walls only if no commoner symbol is.
inline constexpr QStringView SolidTiles = u"#█▓▒■⬛";
inline constexpr QStringView WallTiles = u"%Xx*@Ww1";
inline constexpr QStringView FloorTiles = u" .-oO0_·░□⬜<>^←↑→↓◄▲►▼";
inline constexpr QStringView StartTiles = u"SsAaPp";
/// Between thin walls, where P marks no start by itself.
inline constexpr QStringView StartMarks = u"SsAa";
inline constexpr QStringView GoalTiles = u"GgEeFfBb";
/// These mark an end only if there is one of them, and nothing above does. The likeliest
/// comes first.
inline constexpr QStringView LoneStartTiles = u"@☺☻PpIiMmRro";
inline constexpr QStringView LoneGoalTiles = u"TtXx$";

/// All that Mazewright itself writes, with a solution or without.
inline constexpr QStringView OwnTiles = u"# .SG";

inline bool isAmong(const QString &symbol, QStringView characters)
{
    return symbol.size() == 1 && characters.contains(symbol[0]);
}

inline bool isCustomaryTile(QChar character)
{
    return (character >= u'0' && character <= u'9') || character == u'v'
           || std::ranges::any_of(
               std::array{SolidTiles, WallTiles, FloorTiles, StartTiles, GoalTiles},
               [character](QStringView tiles) { return tiles.contains(character); });
}

} // namespace mazewright
