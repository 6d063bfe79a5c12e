#pragma once

#include "formats/format.h"

#include <QJsonObject>
#include <QPolygonF>

#include <map>

namespace mazewright {

/// What a map's tilesets and templates say, including those in files of their own.
class TiledSets
{
public:
    struct Tile
    {
        /// Its type or class.
        QString label;
        bool isWall = false;
        int cost = PlainCost;
        /// Of a tile that is a cell with thin walls: the sides whose property is true.
        std::optional<SideSet> sides;
    };

    /// A file that cannot be read is noted. The notes must outlive this.
    TiledSets(const QJsonObject &map, QString folder, Notes &notes);

    /// Null if nothing is said about it.
    const Tile *tile(quint32 id) const;
    bool hasWalls() const { return m_hasWalls; }
    bool hasEnds() const;
    bool hasSides() const;
    /// With what it takes over from its template.
    QJsonObject completed(QJsonObject object);
    /// By its type, a property, or the tile that it shows.
    bool isWall(const QJsonObject &object) const;
    /// An object's corners in pixels, or its one point.
    QPolygonF outlineOf(const QJsonObject &object) const;

private:
    QJsonObject fileBeside(const QString &name);
    void addTileset(const QJsonObject &tileset, quint32 firstId);

    QString m_folder;
    Notes &m_notes;
    bool m_isIsometric;
    bool m_hasWalls = false;
    std::map<quint32, Tile> m_tiles;
    /// By the first id of each tileset.
    std::map<quint32, QString> m_alignments;
    std::map<QString, QJsonObject> m_files;
};

} // namespace mazewright
