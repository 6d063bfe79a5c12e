#include "formats/listedends.h"

#include "formats/likeness.h"

#include <QRegularExpression>

namespace mazewright {
namespace {

struct ListedEnd
{
    Position at;
    /// False for a bare pair, which may give the row first.
    bool hasNamedAxes = false;
};

QRegularExpression anyCase(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

std::optional<ListedEnd> endInBrackets(const QString &inside)
{
    static const QRegularExpression across = anyCase(R"(\b(?:x|c|col|column)\W+(\d+))");
    static const QRegularExpression down = anyCase(R"(\b(?:y|r|row)\W+(\d+))");
    static const QRegularExpression pair(R"(^\s*(\d+)\s*,\s*(\d+)\s*$)");
    if (const auto x = across.match(inside), y = down.match(inside); x.hasMatch() && y.hasMatch())
        return ListedEnd{{x.captured(1).toInt(), y.captured(1).toInt()}, true};
    if (const auto both = pair.match(inside); both.hasMatch())
        return ListedEnd{{both.captured(1).toInt(), both.captured(2).toInt()}};
    return std::nullopt;
}

std::optional<ListedEnd> endCalled(const QString &text, const QString &names)
{
    const QRegularExpression assignment = anyCase(
        "(?:" + names
        + R"re()(?:_?(?:pos|position|point|cell|node))?s?(?:\[\])?["']?\s*[:=]?\s*[\[{]?\s*[\[({]([^\[\](){}]{3,200})[\])}])re");
    return endInBrackets(assignment.match(text).captured(1));
}

} // namespace

void takeListedEnds(Maze &maze, const Source &source, Notes &notes)
{
    if (maze.ends() != Ends())
        return;
    const QString text = source.outskirts();
    std::optional<ListedEnd> start = endCalled(text, "start|entry|entrance|source|begin");
    std::optional<ListedEnd> goal =
        endCalled(text, "goal|exit|finish|target|destination|dest|(?<![a-z])end");
    static const QRegularExpression twoLines(R"(\n\n(\d+, ?\d+)\n(\d+, ?\d+)(\n[NESW]*)*\z)");
    const QRegularExpressionMatch lines = twoLines.match(text);
    if (lines.hasMatch()) {
        start = endInBrackets(lines.captured(1));
        goal = endInBrackets(lines.captured(2));
    }
    if (!start || !goal)
        return;

    const auto withEnds = [&](bool isRowFirst) {
        const auto cellOf = [&](const ListedEnd &end) {
            return maze.grid().cellAt(isRowFirst && !end.hasNamedAxes ? Position{end.at.y, end.at.x}
                                                                      : end.at);
        };
        Maze marked = maze;
        if (maze.isFree(cellOf(*start)) && maze.isFree(cellOf(*goal)))
            marked.setEnds({cellOf(*start), {cellOf(*goal)}});
        return marked;
    };
    // A pair in a program is mostly an index into its array, and so gives the row first.
    const Maze usual = withEnds(!lines.hasMatch());
    const Maze other = withEnds(lines.hasMatch());
    const bool takesOther = usual.ends() == Ends() || (!joinsItsEnds(usual) && joinsItsEnds(other));
    maze = takesOther ? other : usual;
    if (maze.ends() == Ends())
        notes.push_back(Text::tr(
            "the start or the goal that the file lists is no free cell, so both were passed over"));
    else if (usual.ends() != other.ends())
        notes.push_back(takesOther == lines.hasMatch()
                            ? Text::tr("the listed ends were taken as row and column")
                            : Text::tr("the listed ends were taken as column and row"));
}

} // namespace mazewright
