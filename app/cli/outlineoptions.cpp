#include "cli/outlineoptions.h"

#include "cli/platform.h"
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
constexpr PictureOptions ForHiding{"hidden-picture", "hidden-text", "hidden-shape"};

void checkOutlineUsage(const CommandLine &line)
{
    const bool hasMask = ForMask.areGivenIn(line);
    const bool hides = ForHiding.areGivenIn(line);
    for (const std::string_view name : {"threshold", "invert", "pieces"}) {
        if (!hasMask && (!hides || name == "pieces") && line.has(toQString(name)))
            CommandLine::fail(toQString(name),
                              Text::tr("this needs --mask, --mask-text or --mask-shape"));
    }
    if (line.has("font") && !line.has(ForMask.text) && !line.has(ForHiding.text))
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

QImage requestedPicture(const CommandLine &line, const PictureOptions &options)
{
    if (line.has(options.shape))
        return shapePicture(line.row(options.shape, outlineShapes(), {}));
    if (line.has(options.text)) {
        Platform::needFonts();
        return textPicture(line.text(options.text).replace("\\n", "\n"), outlineFont(line));
    }

    if (pictureNeedsFonts(line.text(options.file)))
        Platform::needFonts();
    return loadOutlinePicture(line.text(options.file));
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
    line.addOption(
        "hidden-picture", "PICTURE",
        Text::tr("Let the solution fill in the dark parts of a picture. Square grid only."));
    line.addOption("hidden-text", "TEXT", Text::tr("Let the solution fill in a text."));
    line.addOption("hidden-shape", "ID", Text::tr("Let the solution fill in one of the outlines."));
    line.addOption("font", "FAMILY", Text::tr("The font for --mask-text and --hidden-text."));
    line.addOption("threshold", "N",
                   Text::tr("From 0 to 255: greys below this are dark. The default is 128."));
    line.addFlag("invert", Text::tr("Light is inside."));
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
    if (ForMask.areGivenIn(line))
        request.grid.outline = {requestedPicture(line, ForMask), options, line.text(ForMask.file)};
    if (ForHiding.areGivenIn(line))
        request.hiddenPicture = {requestedPicture(line, ForHiding), options};
}

} // namespace mazewright
