// The node-link JSON that NetworkX reads. It is written as text, since a JSON object for every cell
// would take hundreds of bytes each.

#include "formats/format.h"
#include "formats/ruletexts.h"
#include "qtbase/qtext.h"
#include "rules/labels.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace mazewright {
namespace {

QByteArray coordinateText(double value)
{
    return QByteArray::fromStdString(formatNumber(std::round(value * 1e6) / 1e6));
}

QByteArray quotedText(std::string_view text)
{
    return QJsonDocument(QJsonArray{toQString(text)})
        .toJson(QJsonDocument::Compact)
        .mid(1)
        .chopped(1);
}

void addKey(QByteArray &json, const char *key, const QByteArray &value)
{
    json += R"(, ")" + QByteArray(key) + R"(": )" + value;
}

template <class Items, class Convert>
QByteArray listOf(const Items &items, Convert convert)
{
    QByteArrayList parts;
    std::ranges::transform(items, std::back_inserter(parts), convert);
    return '[' + parts.join(", ") + ']';
}

QByteArray graphFacts(const Maze &maze)
{
    const auto cells = [&maze](std::vector<CellId> list) {
        std::erase_if(list, [&maze](CellId cell) { return !maze.isFree(cell); });
        return listOf(list, [](CellId cell) { return QByteArray::number(cell); });
    };
    const Rules &rules = maze.rules();
    const CellId start = maze.ends().start;
    QByteArray json =
        R"({"start": )" + (maze.isFree(start) ? QByteArray::number(start) : QByteArray("null"));
    addKey(json, "goals", cells(maze.ends().goals));
    if (!rules.falseStarts.empty())
        addKey(json, "starts", cells(allStartsOf(maze)));
    if (rules.trail)
        addKey(json, "trail", quotedText(rules.trail->id()));
    if (!rules.message.empty())
        addKey(json, "message", quotedText(textOf(rules.message).toStdString()));
    if (!rules.footnotes.empty())
        addKey(json, "footnotes", listOf(rules.footnotes, quotedText));
    return json + '}';
}

QByteArray nodeOf(const Maze &maze, CellId cell)
{
    const Rules &rules = maze.rules();
    const Point centre = maze.grid().geometry().centre(cell);
    QByteArray json = R"({"id": )" + QByteArray::number(cell) + R"(, "x": )"
                      + coordinateText(centre.x) + R"(, "y": )" + coordinateText(centre.y);
    if (maze.cost(cell) != PlainCost)
        addKey(json, "cost", QByteArray::number(maze.cost(cell)));
    if (maze.grid().floors() > 1)
        addKey(json, "floor", QByteArray::number(maze.grid().floorOf(cell)));
    if (rules.keys.contains(cell))
        addKey(json, "key", QByteArray::number(rules.keys.at(cell)));
    if (const auto stop = std::ranges::find(rules.checkpoints, cell);
        stop != rules.checkpoints.end())
        addKey(json, "checkpoint", QByteArray::number(stop - rules.checkpoints.begin() + 1));
    if (rules.texts.contains(cell))
        addKey(json, "text", quotedText(rules.textAt(cell)));
    if (rules.questions.contains(cell))
        addKey(json, "right", QByteArray::number(rules.questions.at(cell)));
    return json + '}';
}

/// `kind` is null for a plain passage.
QByteArray linkOf(const Rules &rules, Passage passage, const char *kind)
{
    if (rules.arrows.contains(passage.reversed()))
        passage = passage.reversed();
    QByteArray json = R"({"source": )" + QByteArray::number(passage.from) + R"(, "target": )"
                      + QByteArray::number(passage.to);
    if (kind)
        addKey(json, "kind", quotedText(kind));
    if (rules.doors.contains(passage.eitherWay()))
        addKey(json, "door", QByteArray::number(rules.doors.at(passage.eitherWay())));
    if (rules.arrows.contains(passage))
        addKey(json, "oneWay", "true");
    return json + '}';
}

QByteArray writeGraph(const Puzzle &puzzle, const WriteOptions & /*options*/, Notes & /*notes*/)
{
    const Maze &maze = puzzle.maze;
    const Grid &grid = maze.grid();
    const auto addItem = [](QByteArray &list, const QByteArray &item) {
        list += (list.isEmpty() ? "\n  " : ",\n  ") + item;
    };
    QByteArray nodes;
    QByteArray links;
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        if (maze.isFree(cell))
            addItem(nodes, nodeOf(maze, cell));
        for (const Side side : maze.passages(cell)) {
            if (const CellId next = grid.neighbour({cell, side}); next > cell)
                addItem(links, linkOf(maze.rules(), {cell, next},
                                      grid.isTunnel({cell, side}) ? "tunnel" : nullptr));
        }
    }
    for (const Link &link : maze.rules().links)
        addItem(links,
                linkOf(maze.rules(), {link.one, link.other}, link.isStair ? "stair" : "portal"));
    // Older versions of NetworkX look for "links", and newer ones for "edges".
    return R"({"graph": )" + graphFacts(maze) + R"(, "directed": false, "multigraph": false,)"
           + "\n \"nodes\": [" + nodes + "],\n \"links\": [" + links + "],\n \"edges\": [" + links
           + "]}\n";
}

} // namespace

Format graphFormat()
{
    return {.id = "graph",
            .name = Text::tr("Graph for NetworkX"),
            .extensions = {"graph"},
            .write = writeGraph,
            .holdsRules = true};
}

} // namespace mazewright
