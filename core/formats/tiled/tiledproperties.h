#pragma once

#include <QJsonValue>
#include <QVariantMap>

namespace mazewright {

/// Of a tile or a layer. Tiled 1.2 turned them from an object into a list.
QVariantMap propertiesIn(const QJsonValue &properties);

bool isSwitchedOn(const QVariant &property);
bool isSwitchedOff(const QVariant &property);
bool namesWall(const QString &name);
/// Such a layer is what a game obeys, whatever is drawn.
bool namesCollisions(const QString &name);
/// Whether they make a wall of what has them.
bool declaresWall(const QVariantMap &properties);
bool deniesWall(const QVariantMap &properties);

} // namespace mazewright
