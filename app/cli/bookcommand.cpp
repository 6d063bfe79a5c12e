#include "analysis/difficulty.h"
#include "book/bookexport.h"
#include "book/bookfile.h"
#include "book/cover.h"
#include "book/fillsection.h"
#include "book/preflight.h"
#include "cli/console.h"
#include "cli/lookoptions.h"
#include "cli/output.h"
#include "cli/platform.h"
#include "cli/sectionoptions.h"
#include "outline/outline.h"
#include "qtbase/canonicalpath.h"
#include "qtbase/files.h"

#include <QRandomGenerator>
#include <QRegularExpressionMatch>

#include <span>

namespace mazewright {
namespace {

void declareBook(CommandLine &line)
{
    line.addFile(Text::tr("A .mazebook to start from."), CommandLine::File::Optional);
    line.addOption("preset", "ID", Text::tr("Start from one of %1.").arg(listIds(bookPresets())));
    declareSectionOptions(line);
    line.addOption("seed", "N", Text::tr("By default a fresh one, which is printed."));
    line.addOption("title", "TEXT", Text::tr("The title, which gets a page of its own."));
    line.addOption("author", "TEXT", Text::tr("For the title and copyright pages."));
    line.addOption("copyright", "TEXT", Text::tr("The text of a copyright page."));
    line.addOption("footer", "TEXT", Text::tr("A line at the foot of every page of mazes."));
    line.addOption("blurb", "TEXT", Text::tr("The text on the back cover."));
    line.addOption("font", "FAMILY", Text::tr("An installed font."));
    line.addOption("name-label", "TEXT", Text::tr("In place of \"Name\" on a worksheet."));
    line.addOption("date-label", "TEXT", Text::tr("In place of \"Date\"."));
    declarePage(line);
    line.addOption("margin", "MM", Text::tr("The outer margins. The default is 12.7."));
    line.addOption("least-line", "PT",
                   Text::tr("Walls are never thinner than this. The default is 0.75."));
    line.addOption("per-page", "N", Text::tr("Puzzles on a page: 1, 2, 4 or 6."));
    line.addOption("solutions", "N", Text::tr("Solutions on a page: 1, 4, 6 or 9, or 0 for none."));
    line.addFlag(
        "print-on-demand",
        Text::tr("Mirrored margins, a copyright page, black ink, and the printer's checks."));
    line.addOption("paper", "ID",
                   Text::tr("white or cream, which take black ink only, or colour."));
    line.addFlag(
        "bleed",
        Text::tr("Print pages larger than their trim, for pictures that run off the edge."));
    line.addOption("with", "ID[,ID...]",
                   Text::tr("Turn on some of %1.").arg(listIds(layoutSwitches())));
    line.addOption("without", "ID[,ID...]", Text::tr("Turn some of those off."));
    line.addOption(
        "rule", "NAME=VALUE",
        Text::tr("Override one of the preflight's rules: %1.").arg(listIds(printRules())));
    LookOptions::declare(line);
    line.addOption("cover", "FILE.pdf", Text::tr("Also write the wrap-around cover."));
    line.addFlag("transparent", Text::tr("Leave out the background of a PNG or SVG."));
    line.addOption("save", "FILE.mazebook", Text::tr("Also write the book itself."));
    line.addOption(
        "o,output", "FILE",
        Text::tr("A PDF; or SVG or PNG files with {n} in their name, one for each page."));
    line.addFlag("per-maze", Text::tr("With SVG, PNG or .maze, a file for each maze instead."));
}

int countPerPage(const CommandLine &line, const QString &name, int fallback,
                 std::span<const int> allowed)
{
    const int count = line.has(name) ? line.text(name).toInt() : fallback;
    QStringList choices;
    for (const int choice : allowed)
        choices.append(QString::number(choice));
    if (line.has(name) && !choices.contains(line.text(name)))
        CommandLine::fail(name, Text::tr("\"%1\" is not one of %2")
                                    .arg(verbatim(line.text(name)))
                                    .arg(verbatim(choices.join(", "))));
    return count;
}

void applyLayoutOptions(const CommandLine &line, BookLayout &layout)
{
    for (const auto &[name, text] : {std::pair{"title", &layout.title},
                                     {"author", &layout.author},
                                     {"copyright", &layout.copyright},
                                     {"font", &layout.font},
                                     {"footer", &layout.footer},
                                     {"blurb", &layout.blurb},
                                     {"name-label", &layout.nameLabel},
                                     {"date-label", &layout.dateLabel}}) {
        if (line.has(name))
            *text = line.text(name);
    }
    if (line.has("print-on-demand"))
        layout.printOnDemand = layout.mirroredMargins = layout.copyrightPage = true;
    layout.copyrightPage |= line.has("copyright");
    layout.bleed |= line.has("bleed");
    if (line.has("paper"))
        layout.paper = line.row("paper", paperKinds(), {}).value;
    layout.page = readPage(line, layout.page).value_or(layout.page);
    layout.margin = line.number("margin", layout.margin, 0, 100);
    layout.leastLinePoints = line.number("least-line", layout.leastLinePoints, 0.1, 10);
    layout.puzzlesPerPage = countPerPage(line, "per-page", layout.puzzlesPerPage, PuzzlesPerPage);
    layout.solutionsPerPage =
        countPerPage(line, "solutions", layout.solutionsPerPage, SolutionsPerPage);
    for (const QString name : {"with", "without"}) {
        for (const QString &id : line.ids(name))
            layout.*CommandLine::rowWithId(name, layoutSwitches(), id).value = name == "with";
    }
    for (const QString &assignment : line.texts("rule")) {
        const PrintRule &rule =
            CommandLine::rowWithId("rule", printRules(), assignment.section(u'=', 0, 0));
        layout.rules.*rule.value =
            CommandLine::numberIn("rule", assignment.section(u'=', 1), 0, rule.most);
    }
}

Book newBook(const CommandLine &line, Progress &progress)
{
    Book book{.sections = {Section()}};
    if (line.has("preset"))
        book = line.row("preset", bookPresets(), {}).make();
    else if (line.has("print-on-demand"))
        book.layout = findById(bookPresets(), "print-on-demand")->make().layout;
    if (line.has("print-on-demand"))
        book.layout.page = LetterPage;
    applyLayoutOptions(line, book.layout);
    applySectionOptions(line, book);
    for (const LookOptions look(line); Section & section : book.sections)
        look.applyTo(section.look);
    book.seed = line.seed("seed").value_or(QRandomGenerator::system()->generate64());
    if (!line.has("seed"))
        printMessage(Text::tr("seed %1").arg(book.seed));
    fillSections(book, progress);
    return book;
}

/// Its mazes are never replaced, whatever is done to its pages.
Book savedBook(const CommandLine &line)
{
    if (hasSectionOptions(line) || line.has("seed") || line.has("preset"))
        throw UsageError(Text::tr("a .mazebook holds its own mazes; leave out --preset, --count, "
                                  "--levels, --seed and whatever else chooses mazes"));
    Book book = loadBook(line.file());
    applyLayoutOptions(line, book.layout);
    for (const LookOptions look(line); Entry & entry : book.entries)
        look.applyTo(entry.puzzle.look);
    checkLayout(book);
    return book;
}

const Format *bookFormat(const CommandLine &line)
{
    if (!line.has("output") && !line.has("save") && !line.has("cover"))
        throw UsageError(Text::tr("name the output, as in -o book.pdf"));
    const QString path = line.text("output");
    const Format *format = path == "-" ? findById(formats(), "pdf") : formatForFileName(path);
    if (line.has("cover") && !line.text("cover").endsWith(".pdf", Qt::CaseInsensitive))
        CommandLine::fail("cover", Text::tr("a cover is written as .pdf"));
    if (line.has("cover") && canonicalTarget(line.text("cover")) == canonicalTarget(path))
        CommandLine::fail("cover", Text::tr("the cover and the interior need different names"));
    const bool isMazeFiles = format == &nativeFormat() && line.has("per-maze");
    if (line.has("output") && !isMazeFiles && (!format || format->kind != Format::Kind::Picture))
        CommandLine::fail("output", Text::tr("a book is written as .pdf, .svg or .png"));
    if (format && (format->id == "pdf" ? line.has("per-maze") : !path.contains("{n}")))
        CommandLine::fail(
            "output", Text::tr("a file for each page or maze needs a name such as page-{n}.svg"));
    return format;
}

/// Throws UsageError if output to this place would land on the book that is read or saved.
void checkSparesBook(const CommandLine &line, const std::filesystem::path &place)
{
    // A terminal or /dev/null holds nothing that could be lost.
    if (std::error_code ignored; std::filesystem::is_character_file(place, ignored))
        return;
    for (const QString &book : {line.file(), line.text("save")}) {
        if (!book.isEmpty() && (place == canonicalTarget(book) || place == canonicalEntry(book)))
            CommandLine::fail("output",
                              Text::tr("this would overwrite the book %1; choose another name")
                                  .arg(verbatim(book)));
    }
}

ExitCode runBook(const CommandLine &line)
{
    const Format *format = bookFormat(line);
    const QString path = line.text("output");
    const bool isPdf = format && format->id == "pdf";
    const bool isNumbered = format && !isPdf;
    const BookFiles kind = line.has("per-maze") ? BookFiles::PerMaze : BookFiles::PerPage;
    if (isPdf)
        checkSparesBook(line, canonicalTarget(path == "-" ? "/dev/stdout" : path));

    if (line.has("cover"))
        checkSparesBook(line, canonicalTarget(line.text("cover")));
    Platform::needFonts();
    Progress progress;
    const Book book = line.file().isEmpty() ? newBook(line, progress) : savedBook(line);
    if (isNumbered) {
        for (const QString &file : bookFilePaths(book, kind, path))
            checkSparesBook(line, canonicalEntry(file));
    }
    for (const Finding &finding : preflight(book))
        printMessage(Text::tr("preflight: %1").arg(finding.message()));

    for (const Text &fault :
         line.has("cover") && !book.cover ? faultsOfCover(book) : std::vector<Text>())
        printMessage(Text::tr("preflight: %1").arg(Finding{Finding::OnCover, fault}.message()));
    if (line.has("cover"))
        writeFile(line.text("cover"), encodeCoverPdf(book));
    if (line.has("save"))
        writeFile(line.text("save"), encodeBook(book));
    if (path == "-")
        printBytes(encodeBookPdf(book, progress));
    else if (isPdf)
        writeFile(path, encodeBookPdf(book, progress));
    else if (isNumbered)
        exportBookFiles(book, kind, *format, path, progress, line.has("transparent"));
    printMessage(summaryOf(book));
    return ExitCode::Done;
}

} // namespace

Command bookCommand()
{
    return {.id = "book",
            .summary = Text::tr("Make worksheets or a puzzle book."),
            .example = "book --count 24 --levels 1-4 --grid square,hex --title \"My Mazes\" "
                       "--print-on-demand -o book.pdf",
            .declare = declareBook,
            .run = runBook};
}

} // namespace mazewright
