#include "formats/lookjson.h"

#include "qtbase/qtext.h"

namespace mazewright {
namespace {

void readColour(const JsonField &field, QColor &colour)
{
    if (!field.isPresent())
        return;
    const QColor read = QColor::fromString(field.toString());
    if (!read.isValid())
        field.fail(Text::tr("expected a colour such as #1f4e9e"));
    colour = read.rgb();
}

} // namespace

QJsonObject toJson(const Look &look)
{
    QJsonObject json{
        {"style", toQString(idOf(Look::styles(), look.style))},
        {"joins", toQString(idOf(Look::joinKinds(), look.joins))},
        {"wallThickness", look.wallThickness},
        {"wallColour", look.wallColour.name()},
        {"floorColour", look.floorColour.name()},
        {"solutionColour", look.solutionColour.name()},
        {"fillsSolution", look.fillsSolution},
        {"markers", toQString(idOf(Look::markerKinds(), look.markers))},
    };
    if (!look.startPicture.isEmpty())
        json["startPicture"] = QLatin1String(look.startPicture.toBase64());
    if (!look.goalPicture.isEmpty())
        json["goalPicture"] = QLatin1String(look.goalPicture.toBase64());
    return json;
}

Look lookFromJson(const JsonField &json)
{
    Look look;
    if (!json.isPresent())
        return look;
    readNamed(json["style"], Look::styles(), look.style);
    readNamed(json["joins"], Look::joinKinds(), look.joins);
    readNamed(json["markers"], Look::markerKinds(), look.markers);
    if (json["wallThickness"].isPresent())
        look.wallThickness =
            int(json["wallThickness"].toInteger(Look::ThinnestWall, Look::ThickestWall));
    readColour(json["wallColour"], look.wallColour);
    readColour(json["floorColour"], look.floorColour);
    readColour(json["solutionColour"], look.solutionColour);
    look.fillsSolution = json["fillsSolution"].isPresent() && json["fillsSolution"].toBool();
    if (json["startPicture"].isPresent())
        look.startPicture = json["startPicture"].toBytes();
    if (json["goalPicture"].isPresent())
        look.goalPicture = json["goalPicture"].toBytes();
    return look;
}

} // namespace mazewright
