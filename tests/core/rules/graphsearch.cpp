#include "graphsearch.h"

#include "base/catalogue.h"
#include "formats/format.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace mazewright {

GraphSearch::GraphSearch(const Maze &maze)
    : m_graph(QJsonDocument::fromJson(encodePuzzle({maze}, *findById(formats(), "graph")).bytes)
                  .object())
{
    for (const QJsonValue node : m_graph["nodes"].toArray()) {
        m_nodes[node["id"].toInt()] = node.toObject();
        m_checkpoints = std::max(m_checkpoints, node["checkpoint"].toInt());
    }
    for (const QJsonValue edge : m_graph["edges"].toArray()) {
        QJsonObject back = edge.toObject();
        back["source"] = edge["target"];
        back["target"] = edge["source"];
        back["against"] = edge["oneWay"].toBool();
        m_links[edge["source"].toInt()].append(edge.toObject());
        m_links[edge["target"].toInt()].append(back);
    }
}

QString GraphSearch::kindOfLink(int from, int to) const
{
    for (const QJsonObject &link : linksOf(from)) {
        if (link["target"] == to)
            return link["kind"].toString();
    }
    return "none";
}

GraphSearch::State GraphSearch::entering(int id, State state, const Options &options) const
{
    auto &[place, keys, passed] = state;
    place = id;
    if (const int key = node(id)["key"].toInt(); key != 0 && key != options.withoutKey)
        keys.insert(key);
    passed += int(node(id)["checkpoint"] == passed + 1);
    return state;
}

bool GraphSearch::mayTake(const QJsonObject &link, const State &state, const Options &options) const
{
    const auto textOf = [this](const QJsonValue &id) {
        return node(id.toInt())["text"].toString();
    };
    return (!link.contains("door") || std::get<1>(state).contains(link["door"].toInt()))
           && (options.ignoresArrows || !link["against"].toBool())
           && (!options.allows || options.allows(textOf(link["source"]), textOf(link["target"])));
}

bool GraphSearch::isDone(const State &state, const Options &options) const
{
    return facts()["goals"].toArray().contains(std::get<0>(state))
           && (options.ignoresCheckpoints || std::get<2>(state) == m_checkpoints);
}

QList<int> GraphSearch::bestWay(const Options &options) const
{
    const int start = options.start < 0 ? facts()["start"].toInt() : options.start;
    std::multimap<int, std::pair<State, QList<int>>> waiting{
        {0, {entering(start, {}, options), {start}}}};
    for (std::set<State> done; !waiting.empty();) {
        const auto entry = waiting.extract(waiting.begin());
        const auto &[state, way] = entry.mapped();
        if (isDone(state, options))
            return way;
        if (!done.insert(state).second)
            continue;
        for (const QJsonObject &link : linksOf(way.last())) {
            if (const int next = link["target"].toInt(); mayTake(link, state, options))
                waiting.insert(
                    {entry.key() + (options.countsCosts ? node(next)["cost"].toInt(1) : 1),
                     {entering(next, state, options), way + QList{next}}});
        }
    }
    return {};
}

int GraphSearch::costOf(const QList<int> &way) const
{
    int cost = 0;
    for (const int id : way.mid(1))
        cost += node(id)["cost"].toInt(1);
    return cost;
}

bool GraphSearch::isLegal(const std::vector<CellId> &way) const
{
    State state = entering(facts()["start"].toInt(), {}, {});
    for (std::size_t index = 1; index < way.size(); ++index) {
        const auto leadsOn = [&](const QJsonObject &link) {
            return link["target"] == int(way[index]) && mayTake(link, state, {});
        };
        if (std::ranges::none_of(linksOf(std::get<0>(state)), leadsOn))
            return false;
        state = entering(int(way[index]), state, {});
    }
    return isDone(state, {});
}

} // namespace mazewright
