#include "cli/lookoptions.h"

#include "cli/outlineoptions.h"
#include "drawing/endpictures.h"
#include "drawing/storedpicture.h"

namespace mazewright {
namespace {

QColor colourOption(const CommandLine &line, const QString &name)
{
    const QColor colour = QColor::fromString(line.text(name));
    if (!colour.isValid() || colour.alpha() != 255) {
        CommandLine::fail(name, Text::tr("\"%1\" is not a colour such as navy or #1f4e9e")
                                    .arg(verbatim(line.text(name))));
    }
    return colour.rgb();
}

QByteArray pictureOption(const CommandLine &line, const QString &name)
{
    prepareForPicture(line.text(name));
    return loadStoredPicture(line.text(name));
}

} // namespace

void LookOptions::declare(CommandLine &line)
{
    line.addOption("style", "ID",
                   Text::tr("How passages are drawn: %1.").arg(listIds(Look::styles())));
    line.addOption("joins", "ID",
                   Text::tr("The corners and ends of walls: %1.").arg(listIds(Look::joinKinds())));
    line.addOption("wall-thickness", "PERCENT",
                   Text::tr("From %1 to %2 percent of a cell. The default is %3.")
                       .arg(Look::ThinnestWall)
                       .arg(Look::ThickestWall)
                       .arg(Look().wallThickness));
    line.addOption("wall-colour", "COLOUR", Text::tr("A name such as navy, or #1f4e9e."));
    line.addOption("floor-colour", "COLOUR", Text::tr("The colour of the passages."));
    line.addOption("solution-colour", "COLOUR", Text::tr("The colour of the solution."));
    line.addFlag("fill-solution", Text::tr("Draw the solution as wide as its passages."));
    line.addOption(
        "markers", "ID",
        Text::tr("How the start and the goal are marked: %1.").arg(listIds(Look::markerKinds())));
    line.addOption("marker-size", "PERCENT",
                   Text::tr("Of arrows and pictures. 0 goes by the size of the maze."));
    line.addFlag("no-legend", Text::tr("Leave out the lines that explain a maze's rules."));
    line.addFlag("words", Text::tr("Write START and FINISH beside the openings."));
    line.addOption(
        "paths", "ID",
        Text::tr("What the passages and walls look like: %1.").arg(listIds(Look::pathKinds())));
    line.addOption("pictures", "PAIR",
                   Text::tr("Mark them with built-in pictures: %1.").arg(listIds(picturePairs())));
    line.addOption("start-picture", "PICTURE", Text::tr("Mark the start with your own picture."));
    line.addOption("goal-picture", "PICTURE", Text::tr("Mark the goal with your own picture."));
    line.addOption("photo", "PICTURE",
                   Text::tr("Make the walls heavy where a photograph is dark."));
    line.addOption("contrast", "N", Text::tr("From -100 to 100, for the photograph."));
    line.addOption("brightness", "N", Text::tr("From -100 to 100, for the photograph."));
}

LookOptions::LookOptions(const CommandLine &line)
{
    if (line.has("style"))
        change(&Look::style, line.row("style", Look::styles(), {}).value);
    if (line.has("joins"))
        change(&Look::joins, line.row("joins", Look::joinKinds(), {}).value);
    if (line.has("wall-thickness"))
        change(&Look::wallThickness,
               line.integer("wall-thickness", 0, Look::ThinnestWall, Look::ThickestWall));
    for (const auto &[name, member] : {std::pair("wall-colour", &Look::wallColour),
                                       {"floor-colour", &Look::floorColour},
                                       {"solution-colour", &Look::solutionColour}}) {
        if (line.has(name))
            change(member, colourOption(line, name));
    }
    if (line.has("paths"))
        change(&Look::paths, line.row("paths", Look::pathKinds(), {}).value);
    if (line.has("marker-size"))
        change(&Look::markerSize, line.integer("marker-size", 0, 0, Look::LargestMarker));
    if (line.has("no-legend"))
        change(&Look::explainsRules, false);
    if (line.has("words"))
        change(&Look::showsWords, true);
    if (line.has("fill-solution"))
        change(&Look::fillsSolution, true);
    if (line.has("markers"))
        change(&Look::markers, line.row("markers", Look::markerKinds(), {}).value);
    else if (line.has("pictures") || line.has("start-picture") || line.has("goal-picture"))
        change(&Look::markers, Look::Markers::Pictures);
    readPictures(line);
    readPhoto(line);
}

void LookOptions::readPhoto(const CommandLine &line)
{
    if (line.has("photo")) {
        m_photo = Photo::greysOf(readPictureFile(line.text("photo")));
        change(&Look::photo, Photo{m_photo});
    }
    for (const auto &[name, dial] :
         {std::pair("contrast", &Photo::contrast), {"brightness", &Photo::brightness}}) {
        if (!line.has(name))
            continue;
        m_changes.emplace_back(
            [name = name, dial = dial,
             value = line.integer(name, 0, -Photo::MostChange, Photo::MostChange)](Look &look) {
                if (look.photo.isNull())
                    CommandLine::fail(name, Text::tr("this needs --photo"));
                look.photo.*dial = value;
            });
    }
}

void LookOptions::readPictures(const CommandLine &line)
{
    if (line.has("pictures")) {
        const PicturePair &pair = line.row("pictures", picturePairs(), {});
        change(&Look::startPicture, pair.start);
        change(&Look::goalPicture, pair.goal);
    }
    if (line.has("start-picture"))
        change(&Look::startPicture, pictureOption(line, "start-picture"));
    if (line.has("goal-picture"))
        change(&Look::goalPicture, pictureOption(line, "goal-picture"));
}

void LookOptions::applyTo(Look &look) const
{
    for (const auto &apply : m_changes)
        apply(look);
    // Pictures were asked for, but neither the options nor the file say which.
    if (!m_changes.empty() && look.markers == Look::Markers::Pictures && look.startPicture.isEmpty()
        && look.goalPicture.isEmpty()) {
        look.startPicture = picturePairs().front().start;
        look.goalPicture = picturePairs().front().goal;
    }
}

} // namespace mazewright
