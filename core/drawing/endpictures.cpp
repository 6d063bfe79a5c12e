#include "drawing/endpictures.h"

#include <QFile>

namespace mazewright {

namespace {

PicturePair builtInPair(std::string_view id, Text name, const QString &start, const QString &goal)
{
    const auto read = [](const QString &picture) {
        QFile file(":/pictures/" + picture + ".svg");
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    };
    return {id, std::move(name), read(start), read(goal)};
}

} // namespace

const std::vector<PicturePair> &picturePairs()
{
    static const std::vector<PicturePair> table{
        builtInPair("mouse", Text::tr("Mouse and cheese"), "mouse", "cheese"),
        builtInPair("bee", Text::tr("Bee and flower"), "bee", "flower"),
        builtInPair("rocket", Text::tr("Rocket and planet"), "rocket", "planet"),
        builtInPair("rabbit", Text::tr("Rabbit and carrot"), "rabbit", "carrot"),
    };
    return table;
}

} // namespace mazewright
