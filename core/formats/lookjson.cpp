#include "formats/lookjson.h"

#include "drawing/storedpicture.h"
#include "formats/raster.h"
#include "formats/scan/decodepicture.h"
#include "qtbase/qtext.h"

namespace mazewright {
namespace {

Photo photoFromJson(const JsonField &json)
{
    const auto change = [&json](const QString &key) {
        return json[key].isPresent()
                   ? int(json[key].toInteger(-Photo::MostChange, Photo::MostChange))
                   : 0;
    };
    Photo photo{.contrast = change("contrast"), .brightness = change("brightness")};
    const QByteArray bytes = json["picture"].toBytes();
    try {
        photo.greys = decodePicture(bytes).convertToFormat(QImage::Format_Grayscale8);
    } catch (const Error &error) {
        json["picture"].fail(error.text());
    }
    if (std::max(photo.greys.width(), photo.greys.height()) > Photo::LongestSide)
        photo.greys = Photo::greysOf(photo.greys);
    return photo;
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
    if (look.paths != Look::Paths::Plain)
        json["paths"] = toQString(idOf(Look::pathKinds(), look.paths));
    if (look.markerSize != Look().markerSize)
        json["markerSize"] = look.markerSize;
    if (look.showsWords)
        json["words"] = true;
    if (!look.explainsRules)
        json["noLegend"] = true;
    if (!look.photo.isNull()) {
        json["photo"] =
            QJsonObject{{"picture", QLatin1String(toPng(look.photo.greys, 72).toBase64())},
                        {"contrast", look.photo.contrast},
                        {"brightness", look.photo.brightness}};
    }
    return json;
}

Look lookFromJson(const JsonField &json)
{
    Look look;
    if (!json.isPresent())
        return look;
    readNamed(json["style"], Look::styles(), look.style);
    readNamed(json["joins"], Look::joinKinds(), look.joins);
    readNamed(json["paths"], Look::pathKinds(), look.paths);
    if (json["markerSize"].isPresent())
        look.markerSize = int(json["markerSize"].toInteger(0, Look::LargestMarker));
    look.showsWords = json["words"].isOn();
    look.explainsRules = !json["noLegend"].isOn();
    readNamed(json["markers"], Look::markerKinds(), look.markers);
    if (json["wallThickness"].isPresent())
        look.wallThickness =
            int(json["wallThickness"].toInteger(Look::ThinnestWall, Look::ThickestWall));
    readColour(json["wallColour"], look.wallColour);
    readColour(json["floorColour"], look.floorColour);
    readColour(json["solutionColour"], look.solutionColour);
    look.fillsSolution = json["fillsSolution"].isOn();
    if (json["startPicture"].isPresent())
        look.startPicture = json["startPicture"].toBytes();
    if (json["goalPicture"].isPresent())
        look.goalPicture = json["goalPicture"].toBytes();
    if (json["photo"].isPresent())
        look.photo = photoFromJson(json["photo"]);
    return look;
}

void readColour(const JsonField &field, QColor &colour)
{
    if (!field.isPresent())
        return;
    const QColor read = QColor::fromString(field.toString());
    if (!read.isValid())
        field.fail(Text::tr("expected a colour such as #1f4e9e"));
    colour = read.rgb();
}

int versionNeeded(const Look &look)
{
    const auto isOldPicture = [](const QByteArray &picture) {
        constexpr int longestOldSide = 4096;
        if (!isBitmap(picture))
            return !picture.contains("<image");
        return picture.startsWith("\x89PNG")
               && std::max(pictureSize(picture).width(), pictureSize(picture).height())
                      <= longestOldSide;
    };
    const bool isOld = look.photo.isNull() && look.paths == Look::Paths::Plain
                       && look.markerSize == Look().markerSize && !look.showsWords
                       && isOldPicture(look.startPicture) && isOldPicture(look.goalPicture);
    return isOld ? 1 : 2;
}

} // namespace mazewright
