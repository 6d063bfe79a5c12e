#include "cli/outlineoptions.h"

#include "cli/console.h"
#include "cli/platform.h"
#include "fitting/fitcells.h"
#include "outline/motif.h"
#include "outline/symbols.h"
#include "qtbase/picturefile.h"

#include <QFontDatabase>

namespace mazewright {
namespace {

struct PiecesChoice
{
    std::string_view id;
    bool bridge;
};
constexpr std::array<PiecesChoice, 2> PiecesChoices{{{"bridge", true}, {"separate", false}}};

/// The three options of which one may give a picture.
struct PictureOptions
{
    const char *file;
    const char *text;
    const char *shape;

    bool areGivenIn(const CommandLine &line) const
    {
        const int given = int(line.has(file)) + int(line.has(text)) + int(line.has(shape));
        if (given > 1)
            throw UsageError(
                Text::tr("give only one of --%1, --%2 and --%3").arg(file).arg(text).arg(shape));
        return given == 1;
    }
};
constexpr PictureOptions ForMask{"mask", "mask-text", "mask-shape"};
constexpr PictureOptions ForDrawing{"drawing", "drawing-text", nullptr};
constexpr PictureOptions ForHiding{"hidden-picture", "hidden-text", "hidden-shape"};

void checkOutlineUsage(const CommandLine &line)
{
    const bool hasMask = ForMask.areGivenIn(line);
    const bool hides = ForHiding.areGivenIn(line);
    const bool hasDrawing = line.has(ForDrawing.file) || line.has(ForDrawing.text);
    if (int(hasMask) + int(line.has(ForDrawing.file)) + int(line.has(ForDrawing.text)) > 1)
        throw UsageError(Text::tr("give only one outline or drawing"));
    if (line.has("toggle-region") && !hasDrawing)
        CommandLine::fail("toggle-region", Text::tr("this needs --drawing or --drawing-text"));
    if (line.has("cells") && !hasMask && !hasDrawing && !line.has("photo"))
        CommandLine::fail("cells", Text::tr("this needs an outline, a drawing or a photograph"));
    if (line.has("cells") && line.has("size"))
        CommandLine::fail("cells", Text::tr("give either this or --size"));
    if (hides && (hasDrawing || line.has("fit")))
        throw UsageError(
            Text::tr("a hidden picture needs whole square cells; leave out --fit or --drawing"));
    for (const auto &[name, hasOtherUse] : {std::pair("threshold", hides || hasDrawing),
                                            {"invert", hides},
                                            {"pieces", hasDrawing},
                                            {"fit", hasDrawing}}) {
        if (!hasMask && !hasOtherUse && line.has(name))
            CommandLine::fail(name, Text::tr("this needs --mask, --mask-text or --mask-shape"));
    }
    if (line.has("font") && !line.has(ForMask.text) && !line.has(ForHiding.text)
        && !line.has(ForDrawing.text))
        CommandLine::fail("font", Text::tr("this needs --mask-text or --hidden-text"));
}

/// Bold, since a stroke has to be several cells wide to hold a maze.
QFont outlineFont(const CommandLine &line)
{
    QFont font;
    if (line.has("font")) {
        if (!QFontDatabase::families().contains(line.text("font"), Qt::CaseInsensitive))
            throw Error(
                Text::tr("--font: no font \"%1\" is installed").arg(verbatim(line.text("font"))));
        font.setFamily(line.text("font"));
    }
    font.setWeight(QFont::Black);
    return font;
}

Motif requestedMotif(const CommandLine &line, const PictureOptions &options)
{
    if (line.has(options.file))
        return {.picture = readPictureFile(line.text(options.file)),
                .path = line.text(options.file)};
    if (!line.has(options.text))
        return {.shape = &line.row(options.shape, outlineShapes(), {})};
    Platform::needFonts();
    return {.text = line.text(options.text).replace("\\n", "\n"), .font = outlineFont(line)};
}

std::vector<Point> readToggles(const CommandLine &line)
{
    std::vector<Point> toggles;
    for (const QString &place : line.texts("toggle-region")) {
        if (place.count(u',') != 1)
            CommandLine::fail("toggle-region",
                              Text::tr("\"%1\" is not a place such as 40,65").arg(verbatim(place)));
        const auto share = [&place](int index) {
            return CommandLine::numberIn("toggle-region", place.section(u',', index, index), 0, 100)
                   / 100;
        };
        toggles.push_back({share(0), share(1)});
    }
    return toggles;
}

void sizeByCells(const CommandLine &line, MazeRequest &request, bool hasDrawing)
{
    const bool isSizeOpen = !line.has("size") && !line.has("level");
    if (isSizeOpen && line.has("fit") && line.has(ForMask.text)
        && !isSymbols(line.text(ForMask.text)))
        request.grid.growForLetters(int(line.text(ForMask.text).replace("\\n", "\n").count(u'\n'))
                                    + 1);
    if (!request.grid.outline || !(line.has("cells") || (hasDrawing && isSizeOpen)))
        return;
    request.grid.spec.seed = request.recipe.seed;
    request.grid.sizeFor(readCells(line, GridPlan::UsualCellsInDrawing));
}

} // namespace

void declareOutlineOptions(CommandLine &line)
{
    line.addOption("mask", "PICTURE",
                   Text::tr("Take the outline from a PNG, JPEG, GIF, BMP or SVG. Dark is inside."));
    line.addOption("mask-text", "TEXT",
                   Text::tr("Take the outline from a text. \\n starts a new line."));
    line.addOption("mask-shape", "ID",
                   Text::tr("Take one of these outlines: %1.").arg(listIds(outlineShapes())));
    line.addFlag("fit",
                 Text::tr("Make the outline's own curve the border, and cut the cells to it."));
    line.addOption("drawing", "PICTURE",
                   Text::tr("Fill a drawing with the maze. Its lines stay as walls."));
    line.addOption("drawing-text", "TEXT",
                   Text::tr("The same for a character that is a picture, such as an emoji."));
    line.addOption("toggle-region", "X,Y",
                   Text::tr("Take in or leave out the drawing's region at this place, in percent "
                            "of its width and height."));
    line.addOption("cells", "N",
                   Text::tr("For an outline, a drawing or a photograph: about this many cells, in "
                            "place of --size."));
    line.addOption(
        "hidden-picture", "PICTURE",
        Text::tr("Let the solution fill in the dark parts of a picture. Square grid only."));
    line.addOption("hidden-text", "TEXT", Text::tr("Let the solution fill in a text."));
    line.addOption("hidden-shape", "ID", Text::tr("Let the solution fill in one of the outlines."));
    line.addOption("font", "FAMILY", Text::tr("The font for any of these texts."));
    line.addOption("threshold", "N",
                   Text::tr("From 0 to 255: greys below this are dark. The default is 128."));
    line.addFlag("invert",
                 Text::tr("Light is inside. With --fit, the outline becomes a hole in the maze."));
    line.addOption("pieces", "bridge|separate",
                   Text::tr("Join the pieces of an outline, which is the default, or leave them."));
}

void readOutlineOptions(const CommandLine &line, MazeRequest &request)
{
    const MaskOptions options{.threshold =
                                  line.integer("threshold", MaskOptions().threshold, 0, 255),
                              .invert = line.has("invert"),
                              .bridge = line.row("pieces", PiecesChoices, "bridge").bridge};
    checkOutlineUsage(line);
    const bool hasDrawing = line.has(ForDrawing.file) || line.has(ForDrawing.text);
    if ((hasDrawing || line.has("fit")) && findById(gridTypes(), request.grid.spec.id)->hasBlocks)
        CommandLine::fail(
            "grid", Text::tr("blocks cannot be cut to a curve; choose a grid with thin walls"));
    if (hasDrawing) {
        const Shaping shaping{Shaping::Kind::Drawing, options, readToggles(line)};
        request.grid.outline = outlineOf(requestedMotif(line, ForDrawing), shaping);
    } else if (ForMask.areGivenIn(line)) {
        request.grid.outline = outlineOf(
            requestedMotif(line, ForMask),
            {line.has("fit") ? Shaping::Kind::Fitted : Shaping::Kind::WholeCells, options});
    }
    if (ForHiding.areGivenIn(line))
        request.hiddenPicture = {requestedMotif(line, ForHiding).toPicture(), options};
    sizeByCells(line, request, hasDrawing);
}

void warnOfRegionsOutOfReach(const CommandLine &line, const Grid &grid)
{
    for (const Point share : readToggles(line)) {
        if (isOutOfReach(grid.fitted()->fitting(), share))
            printMessage(Text::tr("warning: no passage reaches the region at %1,%2; it is too "
                                  "small at this size, or too far from the others")
                             .arg(std::lround(100 * share.x))
                             .arg(std::lround(100 * share.y)));
    }
}

int readCells(const CommandLine &line, int fallback)
{
    return line.integer("cells", fallback, 4, 100'000);
}

QImage readPictureFile(const QString &path)
{
    prepareForPicture(path);
    return loadPicture(path);
}

void prepareForPicture(const QString &path)
{
    if (pictureNeedsFonts(path))
        Platform::needFonts();
    if (const Text loss = whatIsNotDrawn(path); !loss.isEmpty())
        printMessage(Text::tr("warning: %1").arg(loss));
}

} // namespace mazewright
