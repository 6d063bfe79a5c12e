#include "formats/judging/listedends.h"

#include "formats/judging/inferends.h"
#include "formats/judging/likeness.h"

#include <QRegularExpression>

namespace mazewright {
namespace {

struct ListedEnd
{
    Position at;
    /// Otherwise it may give the row first.
    bool hasNamedAxes = false;
    /// With no brackets.
    bool isBare = false;
};

QRegularExpression anyCase(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

std::optional<ListedEnd> endIn(const QString &inside, bool isBare)
{
    static const QRegularExpression across = anyCase(R"(\b(?:x|c|col|column)\W+(\d+))");
    static const QRegularExpression down = anyCase(R"(\b(?:y|r|row)\W+(\d+))");
    static const QRegularExpression pair(R"(^\s*(\d+)\s*[, ]\s*(\d+)\s*$)");
    if (const auto x = across.match(inside), y = down.match(inside); x.hasMatch() && y.hasMatch())
        return ListedEnd{{x.captured(1).toInt(), y.captured(1).toInt()}, true};
    if (const auto both = pair.match(inside); both.hasMatch())
        return ListedEnd{{both.captured(1).toInt(), both.captured(2).toInt()}, false, isBare};
    return std::nullopt;
}

std::optional<ListedEnd> endCalled(const QString &text, const QString &names)
{
    const QRegularExpression assignment = anyCase(
        "(?:" + names
        + R"re()(?:_?(?:pos|position|location|point|cell|node))?s?(?:\[\])?["']?(?: is)?(?: at)?\s*[:=,]?\s*(?:[\[{]?\s*[\[({]([^\[\](){}]{3,200})[\])}]|(\d+ ?[, ] ?\d+|x ?= ?\d+,? y ?= ?\d+)[ ,]*(?:$|[\n;]|\.\s|\.$|and|start|goal|exit|end|finish|target)))re");
    const QRegularExpressionMatch match = assignment.match(text);
    return endIn(match.captured(match.lastCapturedIndex()), match.lastCapturedIndex() == 2);
}

/// Exercises often begin with six bare numbers: the size, the start and the goal.
std::optional<std::array<ListedEnd, 2>> endsAfterSize(const QString &text, const Grid &grid)
{
    static const QRegularExpression six(
        R"(\A\s*(\d+)[ ,\n]+(\d+)(?|[ ,]+(\d+)[ ,]+(\d+)[ ,]+| *\n(\d+)[ ,]+(\d+) *\n)(\d+)[ ,]+(\d+) *\n)");
    const QRegularExpressionMatch match = six.match(text);
    const auto pairAt = [&match](int first) {
        return Position{match.captured(first).toInt(), match.captured(first + 1).toInt()};
    };
    const auto [one, other] = pairAt(1);
    if (std::minmax(one, other) != std::minmax(grid.columns(), grid.rows()))
        return std::nullopt;
    return std::array{ListedEnd{pairAt(3)}, ListedEnd{pairAt(5)}};
}

} // namespace

void takeListedEnds(Maze &maze, const Source &source, Notes &notes)
{
    if (maze.ends().start != NoCell)
        return;
    const QString text = source.outskirts();
    std::optional<ListedEnd> start = endCalled(text, "start|entry|entrance|source|begin|player");
    std::optional<ListedEnd> goal =
        endCalled(text, "goal|exit|finish|target|destination|dest|(?<![a-z])end");
    static const QRegularExpression twoLines(
        R"(\n(\d+[, ] ?\d+)[\n ](\d+[, ] ?\d+) *(\n[NESW]*)*\z)");
    const QRegularExpressionMatch lines = twoLines.match(text);
    // In a narrow grid, those would be its last rows.
    if (lines.hasMatch() && maze.grid().columns() > 4) {
        start = endIn(lines.captured(1), true);
        goal = endIn(lines.captured(2), true);
    }
    if (const auto listed = endsAfterSize(text, maze.grid()); listed && !start) {
        start = listed->front();
        goal = listed->back();
    }
    const std::vector<CellId> markedGoals = maze.ends().goals;
    // Two gaps tell more than a start alone.
    if (!start || (!goal && markedGoals.empty() && endsAtGaps(maze) != Ends()))
        return;

    const auto withEnds = [&](bool swaps) {
        const auto cellOf = [&](const ListedEnd &end) {
            return maze.grid().cellAt(swaps && !end.hasNamedAxes ? Position{end.at.y, end.at.x}
                                                                 : end.at);
        };
        Maze marked = maze;
        const std::vector<CellId> goals = goal ? std::vector{cellOf(*goal)} : markedGoals;
        if (maze.isFree(cellOf(*start)) && (goals.empty() || maze.isFree(goals.front())))
            marked.setEnds({cellOf(*start), goals});
        return marked;
    };
    // A pair in a program is mostly an index into its array, and so gives the row first. Under a
    // table of cells, a bare one is x and y.
    const bool isRowFirst = maze.grid().hasBlocks() || !start->isBare;
    const Maze usual = withEnds(isRowFirst);
    const Maze other = withEnds(!isRowFirst);
    const bool takesOther =
        usual.ends().start == NoCell || (!joinsItsEnds(usual) && joinsItsEnds(other));
    maze = takesOther ? other : usual;
    if (maze.ends().start == NoCell && goal)
        notes.push_back(Text::tr(
            "the start or the goal that the file lists is no free cell, so both were passed over"));
    else if (usual.ends() != other.ends())
        notes.push_back(takesOther != isRowFirst
                            ? Text::tr("the listed ends were taken as row and column")
                            : Text::tr("the listed ends were taken as column and row"));
}

} // namespace mazewright
