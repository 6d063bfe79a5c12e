#include "formats/tiles/walllist.h"

#include "formats/judging/judge.h"
#include "formats/symbols/objectliteral.h"
#include "grid/gridcatalogue.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace mazewright {
namespace {

/// Empty unless its first item is a pair, or has coordinates and nothing else.
QString keyOfWallList(const Source &source)
{
    static const QRegularExpression list(
        R"re("(walls|obstacles|blocked|blocks)"\s*:\s*\[\s*(\[\s*[\d.]+\s*,\s*[\d.]+\s*\]|\{(\s*"(x|y|row|col|column)"\s*:\s*[\d.]+\s*,?){2}\s*\}))re");
    const QString head = QString::fromUtf8(source.utf8().left(2000)).trimmed();
    return head.startsWith(u'{') ? list.match(head).captured(1) : QString();
}

/// Nothing if a wall is outside the grid.
std::optional<Proposal> proposalOfList(const GridPtr &grid, const QJsonArray &list, bool isRowFirst)
{
    Maze maze(grid, Maze::Fill::Empty);
    for (const auto &item : list) {
        const QJsonArray pair = item.toArray();
        const Position at = item.isObject() ? placeOf(item.toObject())
                                            : Position{pair[int(isRowFirst)].toInt(-1),
                                                       pair[int(!isRowFirst)].toInt(-1)};
        const CellId tile = grid->cellAt(at);
        if (tile == NoCell)
            return std::nullopt;
        maze.setSolid(tile, true);
    }
    const Text name = isRowFirst ? Text::tr("the walls as row and column")
                                 : Text::tr("the walls as column and row");
    const bool arePairs = !list.first().isObject();
    return Proposal{name, std::move(maze),
                    arePairs ? Notes{Text::tr("took %1").arg(name)} : Notes()};
}

} // namespace

bool hasWallList(const Source &source)
{
    static const QRegularExpression size(R"re("\w*(width|cols|columns|size)"\s*:\s*\d)re",
                                         QRegularExpression::CaseInsensitiveOption);
    return !keyOfWallList(source).isEmpty() && source.outskirts().contains(size);
}

// Pairs in a square fit either way round, and give the mirror image. Then the user is asked.
Maze readWallList(const Source &source, const ReadOptions &options, Notes &notes)
{
    const QJsonObject root = readObjectLiterals(source).toObject();
    const int columns = wholeNumberUnder(root, {"width", "cols", "columns", "size"});
    const int rows = wholeNumberUnder(root, {"height", "rows", "size"});
    const QJsonArray list = root[keyOfWallList(source)].toArray();
    if (columns < 0 || rows < 0 || list.isEmpty())
        throw Error(Text::tr("the list of walls has no width and height beside it"));
    checkGridSize("blocks", columns, rows);
    const GridPtr grid = Grid::create({"blocks", columns, rows});

    std::vector<Proposal> fitting;
    for (const bool isRowFirst : {true, false}) {
        if (std::optional<Proposal> proposal = proposalOfList(grid, list, isRowFirst))
            fitting.push_back(std::move(*proposal));
    }
    if (fitting.empty())
        throw Error(Text::tr("a listed wall is outside the %1 x %2 tiles").arg(columns).arg(rows));
    const bool isClear = fitting.front().maze == fitting.back().maze;
    Judge judge(options);
    for (Proposal &proposal : fitting) {
        proposal.trust = isClear ? Proposal::Trust::Rule : Proposal::Trust::Guess;
        judge.add(std::move(proposal));
    }
    return judge.verdict(notes, Text::tr("it can be read as a maze in more than one way"));
}

} // namespace mazewright
