#include "formats/tiled/tiledproperties.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace mazewright {

QVariantMap propertiesIn(const QJsonValue &properties)
{
    QVariantMap map = properties.toObject().toVariantMap();
    for (const auto &item : properties.toArray())
        map[item.toObject()["name"].toString()] = item.toObject()["value"].toVariant();
    return map;
}

bool isSwitchedOn(const QVariant &property)
{
    return QStringList{"true", "1", "yes"}.contains(property.toString(), Qt::CaseInsensitive);
}

bool isSwitchedOff(const QVariant &property)
{
    return QStringList{"false", "0", "no"}.contains(property.toString(), Qt::CaseInsensitive);
}

bool namesWall(const QString &name)
{
    static const QRegularExpression wall(
        R"(wall|solid|block|obstacle|pared|^(muros?|murs?|wand|w.e?nde)$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression denial(
        "^(no|non|not|un)(?!r)|^(below|behind|above)|shadow|deco|paper"
        "|(ground|floors?)[ _-]?(and|&)|(and|&)[ _-]?(ground|floor)",
        QRegularExpression::CaseInsensitiveOption);
    return (name.contains(wall) || namesCollisions(name)) && !name.contains(denial);
}

bool namesCollisions(const QString &name)
{
    static const QRegularExpression collisions("colli|hit.?box",
                                               QRegularExpression::CaseInsensitiveOption);
    return name.contains(collisions);
}

bool deniesWall(const QVariantMap &properties)
{
    return std::ranges::any_of(properties.keys(), [&properties](const QString &key) {
        return namesWall(key) && isSwitchedOff(properties[key]);
    });
}

bool declaresWall(const QVariantMap &properties)
{
    return std::ranges::any_of(properties.keys(), [&properties](const QString &key) {
        const QString name = key.toLower();
        const QString value = properties[key].toString().toLower();
        return (isSwitchedOn(value) && namesWall(name))
               || (isSwitchedOff(value) && (name.endsWith("walkable") || name == "passable"))
               || (name == "type" && namesWall(value));
    });
}

} // namespace mazewright
