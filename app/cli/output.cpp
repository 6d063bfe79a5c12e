#include "cli/output.h"

#include "cli/console.h"
#include "cli/platform.h"
#include "formats/squarelayout.h"
#include "print/pagesize.h"
#include "print/poster.h"

namespace mazewright {
namespace {

const Format &outputFormat(const CommandLine &line, const QString &path)
{
    if (line.has("format") || path == "-")
        return line.row("format", formats(), "text");
    if (const Format *format = formatForFileName(path))
        return *format;
    throw UsageError(
        Text::tr("the name \"%1\" does not tell the format; add --format with one of %2")
            .arg(verbatim(path))
            .arg(listIds(formats())));
}

std::optional<bool> readKeepOpenings(const CommandLine &line)
{
    if (line.has("keep-openings") && line.has("close-border"))
        throw UsageError(Text::tr("give --keep-openings or --close-border, not both"));
    if (!line.has("keep-openings") && !line.has("close-border"))
        return std::nullopt;
    return line.has("keep-openings");
}

TileOptions readTileOptions(const CommandLine &line)
{
    constexpr int most = TileOptions::MostValue;
    const TileOptions usual;
    return {.corridorWidth =
                line.integer("corridor-width", usual.corridorWidth, 1, TileOptions::MostWidth),
            .wallWidth = line.integer("wall-width", usual.wallWidth, 1, TileOptions::MostWidth),
            .wallValue = line.integer("wall-value", usual.wallValue, -most, most),
            .floorValue = line.integer("floor-value", usual.floorValue, -most, most),
            .variable = line.has("variable") ? line.text("variable") : usual.variable,
            .listsEnds = line.has("with-ends")};
}

ModelOptions readModelOptions(const CommandLine &line)
{
    const ModelOptions usual;
    return {.kerf = line.number("kerf", usual.kerf, 0, 20),
            .wallHeight = line.number("wall-height", usual.wallHeight, 0.1, 1000),
            .base = line.number("base", usual.base, 0, 1000)};
}

} // namespace

void declarePage(CommandLine &line)
{
    line.addOption("page", "SIZE", Text::tr("a4, letter, 8.5x11in, 148x210mm and the like."));
    line.addFlag("landscape", Text::tr("Turn the page on its side."));
}

std::optional<QSizeF> readPage(const CommandLine &line, QSizeF upright)
{
    if (!line.has("page") && !line.has("landscape"))
        return std::nullopt;
    try {
        const QSizeF page = line.has("page") ? parsePageSize(line.text("page")) : upright;
        return line.has("landscape") && page.height() > page.width() ? page.transposed() : page;
    } catch (const Error &error) {
        CommandLine::fail("page", error.text());
    }
}

void Output::declare(CommandLine &line)
{
    line.addOption("o,output", "FILE",
                   Text::tr("Where to write. The default, -, is standard output."));
    line.addOption(
        "format", "ID",
        Text::tr("One of %1. By default it follows the file's extension.").arg(listIds(formats())));
    line.addFlag("solution", Text::tr("Show the cheapest path; in a PDF, on a second page."));
    line.addOption("title", "TEXT", Text::tr("The maze's title."));
    declarePage(line);
    line.addFlag("plain", Text::tr("Draw only the walls, black on white."));
    line.addFlag("transparent", Text::tr("Leave out the background of a PNG or SVG."));
    declareTheme(line);
    line.addFlag("line-art", Text::tr("Print in black only, with a theme's pictures as outlines."));
    line.addFlag("guides", Text::tr("Draw faint lines between the cells."));
    line.addFlag("coordinates", Text::tr("Number the columns and rows, or label each cell."));
    line.addOption("width", "MM",
                   Text::tr("The width of a model, or of an SVG or PNG that has no page."));
    line.addOption("pixels", "N", Text::tr("The width of a PNG in pixels."));
    line.addOption("dpi", "N", Text::tr("The resolution of a PNG. The default is 300."));
    line.addFlag("keep-openings", Text::tr("Leave the border open in formats that close it."));
    line.addFlag("close-border", Text::tr("Close the border in formats that leave it open."));
    line.addOption("variable", "NAME", Text::tr("The name of an array. The default is grid1."));
    line.addFlag("with-ends", Text::tr("Give the start and the goals with an array."));
    line.addOption("wall-value", "N", Text::tr("A wall in an array or CSV. The default is 1."));
    line.addOption("floor-value", "N", Text::tr("A floor in an array or CSV. The default is 0."));
    line.addOption("corridor-width", "N", Text::tr("In tiles, for the formats that hold tiles."));
    line.addOption("wall-width", "N", Text::tr("In tiles, for the formats that hold tiles."));
    line.addOption("poster", "N", Text::tr("Spread a PDF over pages, N of them across."));
    line.addFlag("floor-per-page", Text::tr("In a PDF, give each floor a page of its own."));
    line.addOption("plotter", "MODE",
                   Text::tr("An SVG for a plotter or cutter: walls, centre-lines or outlines."));
    line.addOption("kerf", "MM",
                   Text::tr("The width of the cut, for DXF and outlines. The default is 0."));
    line.addOption("wall-height", "MM",
                   Text::tr("The height of an STL's walls. The default is 8."));
    line.addOption("base", "MM",
                   Text::tr("The thickness of an STL's plate, or 0 for none. The default is 2."));
    LookOptions::declare(line);
}

Output::Output(const CommandLine &line)
    : m_line(line)
    , m_path(line.has("output") ? line.text("output") : "-")
    , m_format(outputFormat(line, m_path))
    , m_options{.solution = line.has("solution"),
                .plain = line.has("plain"),
                .guides = {.lines = line.has("guides"), .coordinates = line.has("coordinates")},
                .page = readPage(line, A4Page),
                .width = line.number("width", 0, 5, 100'000),
                .pixelWidth = line.integer("pixels", 0, 1, std::numeric_limits<int>::max()),
                .dpi = line.integer("dpi", WriteOptions().dpi, 10, 9600),
                .keepOpenings = readKeepOpenings(line),
                .posterPages = line.integer("poster", 1, 1, Poster::MostPagesAcross),
                .floorPerPage = line.has("floor-per-page"),
                .plotter = line.row("plotter", plotterModes(), "off").value,
                .transparent = line.has("transparent"),
                .tiles = readTileOptions(line),
                .model = readModelOptions(line)}
    , m_look(line)
    , m_theme(readTheme(line))
{
    if (line.has("line-art"))
        m_options.useLineArt();
    if (line.has("poster") && !m_format.takes.testFlag(Format::Page))
        CommandLine::fail("poster", Text::tr("this needs the pdf format"));
    if (line.has("plotter") && !m_format.takes.testFlag(Format::Plotting))
        CommandLine::fail("plotter", Text::tr("this needs the svg format"));
    if (const Text reason = whyNotTileOptions(m_format, m_options.tiles); !reason.isEmpty())
        throw UsageError(reason);
    if (m_format.usesFonts
        || (m_format.kind == Format::Kind::Picture && m_options.page && line.has("title")))
        Platform::needFonts();
}

void Output::warnOfIdleOptions(const Maze &maze) const
{
    const auto warnUnless = [this](bool isUsed, const Text &what, const QStringList &names) {
        for (const QString &name : names) {
            if (!isUsed && m_line.has(name))
                printMessage(
                    Text::tr("warning: --%1 has no effect on %2").arg(verbatim(name)).arg(what));
        }
    };
    const auto takes = [this](Format::Takes option) { return m_format.takes.testFlag(option); };
    const Text format = Text::tr("the %1 format").arg(m_format.id);
    const bool isPicture = m_format.kind == Format::Kind::Picture;
    warnUnless(isPicture, format, {"page", "landscape", "guides", "coordinates", "line-art"});
    warnUnless(m_options.plotter == Plotter::Off, Text::tr("a plot"), {"guides", "coordinates"});
    warnUnless(isPicture || takes(Format::Solution), format, {"plain"});
    warnUnless(takes(Format::Width) || takes(Format::Pixels), format, {"width"});
    warnUnless(isPicture && !takes(Format::Page), format, {"transparent"});
    warnUnless(takes(Format::Kerf) || m_options.plotter == Plotter::Outlines, format, {"kerf"});
    warnUnless(m_options.plotter != Plotter::Outlines, Text::tr("outlines"),
               {"page", "landscape", "solution"});
    warnUnless(takes(Format::Heights), format, {"wall-height", "base"});
    warnUnless(takes(Format::EndList), format, {"with-ends"});
    warnUnless(takes(Format::Pixels), format, {"pixels", "dpi"});
    warnUnless(takes(Format::Solution), format, {"solution"});
    warnUnless(takes(Format::Page), format, {"floor-per-page"});
    warnUnless(takes(Format::Openings), format, {"keep-openings", "close-border"});
    warnUnless(takes(Format::TileWidths), format, {"corridor-width", "wall-width"});
    warnUnless(takes(Format::TileValues), format, {"wall-value", "floor-value"});
    warnUnless(takes(Format::Variable), format, {"variable"});
    warnUnless(m_format.kind != Format::Kind::Data, format,
               {"style", "joins", "wall-thickness", "wall-colour", "floor-colour",
                "solution-colour", "fill-solution", "markers", "pictures", "start-picture",
                "goal-picture", "theme", "paths", "marker-size", "words", "photo"});
    warnUnless(!m_options.page || !isPicture, Text::tr("a page"), {"width"});
    warnUnless(!m_options.plain || !isPicture, Text::tr("a plain picture"),
               {"title", "wall-colour", "floor-colour", "markers", "pictures", "start-picture",
                "goal-picture"});
    if (maze.grid().hasBlocks()) {
        warnUnless(m_format.kind == Format::Kind::Data, Text::tr("blocks"), {"style"});
        warnUnless(!takes(Format::TileWidths), Text::tr("blocks"), {"wall-width"});
    }
}

void Output::write(Puzzle puzzle, const QString &path, std::uint64_t turn) const
{
    if (m_line.has("title"))
        puzzle.title = m_line.text("title");
    if (m_theme && m_theme->theme.pages.empty())
        puzzle.page.reset();
    else if (m_theme)
        puzzle = m_theme->theme.appliedTo(
            puzzle, m_options.page.value_or(puzzle.page ? puzzle.page->size : A4Page),
            int(turn % 5040));
    m_look.applyTo(puzzle.look);
    if (const Text reason = m_format.whyNot(puzzle.maze);
        !reason.isEmpty() && !m_line.has("format") && path == "-") {
        throw Error(
            Text::tr("the default format is text, and %1; add -o with a name such as maze.svg")
                .arg(reason));
    }
    Notes notes;
    if (path == "-") {
        notes = streamPuzzle(puzzle, m_format, m_options,
                             [](QByteArrayView piece) { printBytes(piece.toByteArray()); });
        if (m_format.tileset)
            notes.push_back(Text::tr("the tileset picture is only written beside a file; add -o"));
    } else {
        notes = savePuzzle(puzzle, m_format, m_options, path);
    }
    warnOfIdleOptions(puzzle.maze);
    for (const Text &note : notes)
        printMessage(Text::tr("warning: %1").arg(note));
}

} // namespace mazewright
