#include "formats/walls/boxdrawing.h"

#include "formats/judging/inferends.h"
#include "formats/judging/judge.h"
#include "formats/walls/cellwalls.h"
#include "formats/walls/wallart.h"
#include "grid/gridcatalogue.h"

#include <unicode/uchar.h>

#include <array>
#include <numeric>
#include <set>

namespace mazewright {
namespace {

bool isBoxLine(QChar character)
{
    return character >= u'─' && character <= u'╿';
}

/// The ways in which a character's lines leave its middle, which its Unicode name tells.
SideSet armsOf(QChar character)
{
    static const std::array<SideSet, 128> table = [] {
        std::array<SideSet, 128> arms{};
        for (std::size_t index = 0; index < arms.size(); ++index) {
            std::array<char, 100> name{};
            UErrorCode status = U_ZERO_ERROR;
            u_charName(UChar32(u'─' + index), U_UNICODE_CHAR_NAME, name.data(), name.size(),
                       &status);
            const QList<QByteArray> words = QByteArray(name.data()).split(' ');
            for (const Side side : SideSet::all(4)) {
                arms[index].set(side,
                                words.contains(std::array{"UP", "RIGHT", "DOWN", "LEFT"}[side])
                                    || words.contains(side % 2 == 0 ? "VERTICAL" : "HORIZONTAL"));
            }
        }
        return arms;
    }();
    return isBoxLine(character) ? table[character.unicode() - u'─'] : SideSet();
}

bool isLevelLine(QChar character)
{
    return armsOf(character) == (SideSet::of(East) | SideSet::of(West));
}

struct BoxLayout
{
    qsizetype firstLine = -1;
    qsizetype lastLine = 0;
    /// The first and the last column of posts.
    qsizetype left = 0;
    qsizetype right = 0;
    qsizetype pitch = 0;
    /// Every line is a line of posts.
    bool isCompact = false;
};

// A post on a straight wall is not drawn, so the pitch cannot be read off one line. But every
// corner and bar stands in a column of posts, so the pitch is taken as the greatest common divisor
// of their distances.
std::optional<BoxLayout> findBoxLayout(const Source &source)
{
    const auto hasCorner = [](QStringView line) {
        return std::ranges::any_of(
            line.left(1000), [](QChar c) { return armsOf(c).has(East) && armsOf(c).has(South); });
    };
    if (std::ranges::none_of(source.head(), hasCorner))
        return std::nullopt;

    const QList<QStringView> &lines = source.lines();
    std::set<qsizetype> columns;
    BoxLayout layout;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        for (qsizetype column = 0; column < lines[index].size(); ++column) {
            const QChar character = lines[index][column];
            if (!isBoxLine(character) || isLevelLine(character))
                continue;
            columns.insert(column);
            layout.firstLine = layout.firstLine < 0 ? index : layout.firstLine;
            layout.lastLine = index;
            layout.isCompact |= (index - layout.firstLine) % 2 == 1
                                && armsOf(character) != (SideSet::of(North) | SideSet::of(South));
        }
    }
    layout.left = *columns.begin();
    layout.right = *columns.rbegin();
    for (const qsizetype column : columns)
        layout.pitch = std::gcd(layout.pitch, column - layout.left);
    constexpr qsizetype widestLoneCell = 12;
    const bool isFrame =
        layout.pitch == layout.right - layout.left && layout.pitch > widestLoneCell;
    if (layout.pitch < (layout.isCompact ? 1 : 2) || isFrame)
        return std::nullopt;
    checkGridSize("blocks", layout.right / 4 + 1, layout.lastLine - layout.firstLine + 1);
    return layout;
}

/// The lines are either the walls, with a post for each character, or the passages, with a cell.
Proposal proposalOfLines(const Source &source, const BoxLayout &layout, bool areWalls)
{
    const auto arms = [&](int x, int y) {
        const QStringView line = source.lines()[layout.firstLine + y];
        const qsizetype column = layout.left + x * layout.pitch;
        return column < line.size() ? armsOf(line[column]) : SideSet();
    };
    const auto joins = [&](int x, int y, Side side) {
        return arms(x, y).has(side)
               && (side == East ? arms(x + 1, y).has(West) : arms(x, y + 1).has(North));
    };
    const int extra = areWalls ? 0 : 1;
    const int columns = int((layout.right - layout.left) / layout.pitch) + extra;
    const int rows = int(layout.lastLine - layout.firstLine) + extra;
    CellWalls walls(columns, rows);
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            SideSet shut = SideSet::all(4) - arms(x, y);
            if (areWalls) {
                shut.set(North, joins(x, y, East));
                shut.set(West, joins(x, y, South));
                shut.set(South, joins(x, y + 1, East));
                shut.set(East, joins(x + 1, y, South));
            }
            walls.add({x, y}, shut);
        }
    }
    const Text name = areWalls ? Text::tr("the lines as walls") : Text::tr("the lines as passages");
    Notes notes{Text::tr("took %1").arg(name)};
    Maze maze = walls.toMaze(notes);
    using enum Proposal::Trust;
    const Proposal::Trust ifWalls = maze.openings().size() <= 2 ? Rule : Likely;
    return {name, std::move(maze), std::move(notes), areWalls ? ifWalls : Guess};
}

/// Every character keeps its line and column, for messages.
Source withPostsAndDashes(const Source &source, const BoxLayout &layout)
{
    const QList<QStringView> &lines = source.lines();
    const auto [firstLine, lastLine, left, right, pitch, isCompact] = layout;

    QByteArray text(firstLine, '\n');
    for (qsizetype index = firstLine; index <= lastLine; ++index) {
        QString line = lines[index].toString();
        for (QChar &character : line) {
            if (isBoxLine(character))
                character = isLevelLine(character) ? u'-' : u'|';
        }
        if ((index - firstLine) % 2 == 0) {
            line = line.leftJustified(right + 1);
            for (qsizetype column = left; column <= right; column += pitch)
                line[column] = u'+';
        }
        text += line.toUtf8() + '\n';
    }
    return Source(text);
}

} // namespace

bool isBoxDrawing(const Source &source)
{
    return findBoxLayout(source).has_value();
}

Puzzle readBoxDrawing(const Source &source, const ReadOptions &options, Notes &notes)
{
    const BoxLayout layout = findBoxLayout(source).value_or(BoxLayout());
    if (!layout.isCompact)
        return readWallArt(withPostsAndDashes(source, layout), options, notes);
    Judge judge(options);
    for (const bool areWalls : {true, false})
        judge.add(proposalOfLines(source, layout, areWalls));
    Maze maze = judge.verdict(notes, Text::tr("its lines are not clearly a maze"));
    inferEnds(maze, notes);
    return {std::move(maze)};
}

} // namespace mazewright
