// The node-link JSON that NetworkX reads. It is written as text, since a JSON object for every cell
// would take hundreds of bytes each.

#include "formats/format.h"
#include "formats/ruletexts.h"
#include "formats/textbuffer.h"
#include "qtbase/qtext.h"
#include "rules/labels.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace mazewright {
namespace {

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

class GraphWriter
{
public:
    GraphWriter(const Maze &maze, const ByteSink &sink)
        : m_maze(maze)
        , m_grid(maze.grid())
        , m_rules(maze.rules())
        , m_sink(sink)
    {}

    void write(Progress *progress)
    {
        m_json << R"({"graph": )" << graphFacts(m_maze).toStdString()
               << R"(, "directed": false, "multigraph": false)";
        reportProgress(progress, 0, 3);
        addNodes();
        // Older versions of NetworkX look for "links", and newer ones for "edges".
        reportProgress(progress, 1, 3);
        addLinks("links");
        reportProgress(progress, 2, 3);
        addLinks("edges");
        m_json << "}\n";
        m_sink(m_json.bytes());
    }

private:
    void beginList(std::string_view key)
    {
        m_json << ",\n \"" << key << "\": [";
        m_isListEmpty = true;
    }

    void beginItem()
    {
        if (constexpr qsizetype pieceSize = 1 << 18; m_json.bytes().size() >= pieceSize) {
            m_sink(m_json.bytes());
            m_json.clear();
        }
        if (!std::exchange(m_isListEmpty, false))
            m_json << ",";
        m_json << "\n  {";
    }

    void addNodes()
    {
        beginList("nodes");
        for (CellId cell = 0; cell < m_grid.cellCount(); ++cell) {
            if (m_maze.isFree(cell))
                addNode(cell);
        }
        m_json << "]";
    }

    void addNode(CellId cell)
    {
        const Point centre = m_grid.geometry().centre(cell);
        beginItem();
        m_json << R"("id": )" << cell << R"(, "x": )" << centre.x << R"(, "y": )" << centre.y;
        if (m_maze.cost(cell) != PlainCost)
            m_json << R"(, "cost": )" << m_maze.cost(cell);
        if (m_grid.floors() > 1)
            m_json << R"(, "floor": )" << m_grid.floorOf(cell);
        if (m_rules.keys.contains(cell))
            m_json << R"(, "key": )" << m_rules.keys.at(cell);
        if (const auto stop = std::ranges::find(m_rules.checkpoints, cell);
            stop != m_rules.checkpoints.end())
            m_json << R"(, "checkpoint": )" << stop - m_rules.checkpoints.begin() + 1;
        if (m_rules.texts.contains(cell))
            m_json << R"(, "text": )" << quotedText(m_rules.textAt(cell)).toStdString();
        if (m_rules.questions.contains(cell))
            m_json << R"(, "right": )" << m_rules.questions.at(cell);
        m_json << "}";
    }

    void addLinks(std::string_view key)
    {
        beginList(key);
        for (CellId cell = 0; cell < m_grid.cellCount(); ++cell) {
            for (const Side side : m_maze.passages(cell)) {
                if (const CellId next = m_grid.neighbour({cell, side}); next > cell)
                    addLink({cell, next}, m_grid.isTunnel({cell, side}) ? "tunnel" : nullptr);
            }
        }
        for (const Link &link : m_rules.links)
            addLink({link.one, link.other}, link.isStair ? "stair" : "portal");
        m_json << "]";
    }

    /// `kind` is null for a plain passage.
    void addLink(Passage passage, const char *kind)
    {
        if (m_rules.arrows.contains(passage.reversed()))
            passage = passage.reversed();
        beginItem();
        m_json << R"("source": )" << passage.from << R"(, "target": )" << passage.to;
        if (kind)
            m_json << R"(, "kind": ")" << kind << "\"";
        if (m_rules.doors.contains(passage.eitherWay()))
            m_json << R"(, "door": )" << m_rules.doors.at(passage.eitherWay());
        if (m_rules.arrows.contains(passage))
            m_json << R"(, "oneWay": true)";
        m_json << "}";
    }

    const Maze &m_maze;
    const Grid &m_grid;
    const Rules &m_rules;
    const ByteSink &m_sink;
    TextBuffer m_json{6};
    bool m_isListEmpty = true;
};

void writeGraph(const Puzzle &puzzle, const WriteOptions &options, Notes & /*notes*/,
                const ByteSink &sink)
{
    GraphWriter(puzzle.maze, sink).write(options.progress);
}

} // namespace

Format graphFormat()
{
    return {.id = "graph",
            .name = Text::tr("Graph for NetworkX"),
            .extensions = {"graph"},
            .stream = writeGraph,
            .holdsRules = true};
}

} // namespace mazewright
