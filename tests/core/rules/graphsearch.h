#pragma once

#include "maze/maze.h"

#include <QJsonObject>
#include <QList>

#include <functional>

namespace mazewright {

/// A search that shares no code with the product's. It reads only the exported graph.
class GraphSearch
{
public:
    struct Options
    {
        /// -1 for the graph's own.
        int start = -1;
        int withoutKey = 0;
        bool ignoresArrows = false;
        bool ignoresCheckpoints = false;
        bool countsCosts = false;
        std::function<bool(const QString &from, const QString &to)> allows;
    };

    explicit GraphSearch(const Maze &maze);

    QJsonObject facts() const { return m_graph["graph"].toObject(); }
    QJsonObject node(int id) const { return m_nodes.at(id); }
    const std::map<int, QJsonObject> &nodes() const { return m_nodes; }
    /// Each with the node as its source.
    QList<QJsonObject> linksOf(int id) const
    {
        return m_links.contains(id) ? m_links.at(id) : QList<QJsonObject>();
    }
    QString kindOfLink(int from, int to) const;

    /// Empty if there is none.
    QList<int> bestWay(const Options &options) const;
    int costOf(const QList<int> &way) const;
    bool isLegal(const std::vector<CellId> &way) const;

private:
    using State = std::tuple<int, std::set<int>, int>;
    State entering(int id, State state, const Options &options) const;
    bool mayTake(const QJsonObject &link, const State &state, const Options &options) const;
    bool isDone(const State &state, const Options &options) const;

    QJsonObject m_graph;
    std::map<int, QJsonObject> m_nodes;
    std::map<int, QList<QJsonObject>> m_links;
    int m_checkpoints = 0;
};

} // namespace mazewright
