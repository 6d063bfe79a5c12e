#include "cli/sectionoptions.h"

#include "book/bookoutlines.h"
#include "book/fillsection.h"
#include "cli/outlineoptions.h"
#include "cli/recipeoptions.h"
#include "cli/themeoption.h"
#include "outline/motif.h"
#include "outline/outline.h"
#include "reshape/reshape.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace mazewright {

namespace {

bool asksForOtherKinds(const CommandLine &line)
{
    return std::ranges::any_of(std::array{"grid", "outlines", "hide-outlines", "mask", "mask-text",
                                          "mask-shape", "drawing", "drawing-text"},
                               [&line](const char *name) { return line.has(name); });
}

bool asksForOtherMazes(const CommandLine &line)
{
    return line.has("count") || line.has("levels") || asksForOtherKinds(line);
}

void readLevels(const CommandLine &line, Section &section)
{
    static const QRegularExpression levels("^([1-7])(?:-([1-7]))?$");
    const QRegularExpressionMatch match = levels.match(line.text("levels"));
    if (!match.hasMatch()) {
        CommandLine::fail("levels",
                          Text::tr("\"%1\" is not a level from 1 to 7, or a range such as 2-4")
                              .arg(verbatim(line.text("levels"))));
    }
    section.firstLevel = match.captured(1).toInt();
    section.lastLevel = match.captured(match.lastCapturedIndex()).toInt();
}

QStringList readOutlines(const CommandLine &line, Book &book)
{
    QStringList ids;
    for (const QString name : {"outlines", "mask-shape"}) {
        for (const QString &id : line.ids(name)) {
            if (id != "none")
                CommandLine::rowWithId(name, outlineShapes(), id);
            ids.append(id);
        }
    }
    QFont heavy = book.layout.font.isEmpty() ? QFont() : QFont(book.layout.font);
    heavy.setWeight(QFont::Black);
    const auto add = [&](const QString &files, const QString &texts, Shaping::Kind kind) {
        for (const QString &path : line.texts(files))
            ids.append(
                addOwnOutline(book, QFileInfo(path).completeBaseName(),
                              outlineOf({.picture = readPictureFile(path), .path = path}, {kind})));
        for (const QString &text : line.texts(texts))
            ids.append(addOwnOutline(
                book, text,
                outlineOf({.text = QString(text).replace("\\n", "\n"), .font = heavy}, {kind})));
    };
    add("mask", "mask-text", line.has("fit") ? Shaping::Kind::Fitted : Shaping::Kind::WholeCells);
    add("drawing", "drawing-text", Shaping::Kind::Drawing);
    return ids;
}

void chooseMazes(const CommandLine &line, Book &book)
{
    for (std::size_t part = 1; book.hasOneRamp && part < book.sections.size(); ++part)
        book.sections.front().count += book.sections[part].count;
    book.sections.resize(1);
    Section &section = book.sections.front();
    section.count = line.integer("count", section.count, 1, 1'000'000);
    if (line.has("levels"))
        readLevels(line, section);
    for (const QString &id : line.ids("grid"))
        CommandLine::rowWithId("grid", gridTypes(), id);
    if (line.has("grid"))
        section.grids = line.ids("grid");

    const QStringList outlines = readOutlines(line, book);
    section.hidesShapes = line.has("hide-outlines");
    if (section.hidesShapes && outlines.isEmpty())
        CommandLine::fail("hide-outlines", Text::tr("this needs --outlines"));
    if (!outlines.isEmpty())
        section.outlines = outlines;
}

/// Sections that share a ramp share the count and the levels too.
void shareOut(const CommandLine &line, Book &book)
{
    const int count = line.integer("count", 0, 1, 1'000'000);
    if (line.has("count"))
        book.sections.resize(std::min<std::size_t>(book.sections.size(), (count + 3) / 4));
    const int parts = int(book.sections.size());
    for (int part = 0; part < parts; ++part) {
        Section &section = book.sections[part];
        if (line.has("count"))
            section.count = (count + parts - 1 - part) / parts;
        if (line.has("levels"))
            readLevels(line, section);
    }
}

void chooseMethod(const CommandLine &line, Section &section)
{
    applyRecipeOptions(line, section.method.recipe);
    section.ramps |= line.has("ramp");
    section.fitsOutlines |= line.has("fit");
    const auto allGrids = [&section](auto test) {
        return std::ranges::all_of(section.grids, [&](const QString &id) {
            return test(*findById(gridTypes(), id.toStdString()));
        });
    };
    if (section.method.recipe.weave > 0
        && allGrids([](const GridType &type) { return !type.canWeave(); }))
        CommandLine::fail("weave",
                          whyNotWeave(*findById(gridTypes(), section.grids.front().toStdString())));
    if (!line.has("size"))
        return;
    const bool hasOnlyRings = allGrids([](const GridType &type) { return type.hasRings; });
    section.method.size = readSize(line, *findById(gridTypes(), hasOnlyRings ? "polar" : "blocks"));
    // One size cannot rise through every level, as a book does by default.
    if (!line.has("levels") && !line.has("preset") && !line.has("ramp"))
        section.firstLevel = section.lastLevel = 0;
}

} // namespace

void declareSectionOptions(CommandLine &line)
{
    line.addOption("count", "N", Text::tr("How many mazes. The default is 20."));
    line.addOption("levels", "A-B",
                   Text::tr("A level from 1 to 7, or levels to rise through. The default is 1-5."));
    line.addFlag("ramp",
                 Text::tr("Make each maze a little harder than the last, across the levels."));
    line.addOption("grid", "ID[,ID...]",
                   Text::tr("Grids, which take turns: %1.").arg(listIds(gridTypes())));
    line.addOption("outlines", "ID[,ID...]",
                   Text::tr("Outlines, which take turns: none, %1.").arg(listIds(outlineShapes())));
    line.addOption("mask", "PICTURE",
                   Text::tr("One more outline, from a picture. Dark is inside."));
    line.addOption("mask-text", "TEXT", Text::tr("One more outline, from a text."));
    line.addOption("mask-shape", "ID",
                   Text::tr("One more of these outlines: %1.").arg(listIds(outlineShapes())));
    line.addFlag("fit",
                 Text::tr("Make each outline's own curve the border, and cut the cells to it."));
    line.addOption("drawing", "PICTURE",
                   Text::tr("One more outline: a drawing, whose lines stay as walls."));
    line.addOption("drawing-text", "TEXT",
                   Text::tr("The same for a character that is a picture, such as an emoji."));
    line.addFlag("hide-outlines",
                 Text::tr("Hide the outlines as pictures in the solutions of square mazes."));
    declareTheme(line);
    declareRecipeOptions(line);
}

bool hasSectionOptions(const CommandLine &line)
{
    return asksForOtherMazes(line) || hasRecipeOptions(line) || line.has("ramp") || line.has("fit")
           || line.has("theme");
}

void applySectionOptions(const CommandLine &line, Book &book)
{
    if (book.hasOneRamp && !asksForOtherKinds(line))
        shareOut(line, book);
    else if (asksForOtherMazes(line))
        chooseMazes(line, book);
    if (const std::optional<NamedTheme> named = readTheme(line)) {
        for (Section &section : book.sections)
            chooseTheme(book, section, QString::fromStdString(named->id),
                        named->theme.pages.empty() ? nullptr : &named->theme);
    }
    for (Section &section : book.sections)
        chooseMethod(line, section);
    if (!book.sections.empty() && book.sections.front().firstLevel > 0 && line.has("option"))
        warnOfUnusedDials(book.sections.front().method.recipe);
}

} // namespace mazewright
