#include "book/bookfile.h"

#include "analysis/difficulty.h"
#include "book/pagelayout.h"
#include "formats/lookjson.h"
#include "formats/puzzlejson.h"
#include "outline/outline.h"
#include "qtbase/files.h"
#include "qtbase/qtext.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace mazewright {
namespace {

constexpr QLatin1String BookSignature("mazewright-book");
constexpr int BookVersion = 1;
constexpr int MostEntries = MaxBookPages * PuzzlesPerPage.back();

QJsonObject layoutToJson(const BookLayout &layout)
{
    QJsonObject switches;
    for (const LayoutSwitch &row : layoutSwitches())
        switches[toQString(row.id)] = layout.*row.value;
    QJsonObject rules;
    for (const PrintRule &row : printRules())
        rules[toQString(row.id)] = layout.rules.*row.value;
    return {{"title", layout.title},
            {"author", layout.author},
            {"copyright", layout.copyright},
            {"font", layout.font},
            {"nameLabel", layout.nameLabel},
            {"dateLabel", layout.dateLabel},
            {"pageWidth", layout.page.width()},
            {"pageHeight", layout.page.height()},
            {"margin", layout.margin},
            {"puzzlesPerPage", layout.puzzlesPerPage},
            {"solutionsPerPage", layout.solutionsPerPage},
            {"leastLine", layout.leastLinePoints},
            {"switches", switches},
            {"rules", rules}};
}

int countFromJson(const JsonField &field, std::span<const int> allowed)
{
    const int count = int(field.toInteger(allowed.front(), allowed.back()));
    if (std::ranges::count(allowed, count) == 0)
        field.fail(Text::tr("a page cannot hold %1").arg(count));
    return count;
}

BookLayout layoutFromJson(const JsonField &json)
{
    BookLayout layout{.title = json["title"].toString(),
                      .author = json["author"].toString(),
                      .copyright = json["copyright"].toString(),
                      .font = json["font"].toString(),
                      .nameLabel = json["nameLabel"].toString(),
                      .dateLabel = json["dateLabel"].toString(),
                      .page = {json["pageWidth"].toNumber(ShortestPageSide, LongestPageSide),
                               json["pageHeight"].toNumber(ShortestPageSide, LongestPageSide)},
                      .margin = json["margin"].toNumber(0, 100),
                      .puzzlesPerPage = countFromJson(json["puzzlesPerPage"], PuzzlesPerPage),
                      .solutionsPerPage = countFromJson(json["solutionsPerPage"], SolutionsPerPage),
                      .leastLinePoints = json["leastLine"].toNumber(0.1, 10)};
    for (const LayoutSwitch &row : layoutSwitches())
        layout.*row.value = json["switches"][toQString(row.id)].toBool();
    for (const PrintRule &row : printRules())
        layout.rules.*row.value = json["rules"][toQString(row.id)].toNumber(0, row.most);
    return layout;
}

QString gridIdFromJson(const JsonField &field)
{
    if (!findById(gridTypes(), field.toString().toStdString()))
        field.fail(Text::tr("expected one of %1").arg(listIds(gridTypes())));
    return field.toString();
}

Section sectionFromJson(const JsonField &json)
{
    Section section{.id = int(json["id"].toInteger(1, 1'000'000)),
                    .count = int(json["count"].toInteger(0, MostEntries)),
                    .firstLevel = int(json["firstLevel"].toInteger(1, LevelCount)),
                    .lastLevel = int(json["lastLevel"].toInteger(1, LevelCount)),
                    .grids = {},
                    .outlines = {},
                    .look = lookFromJson(json["look"]),
                    .hidesShapes = json["hidesShapes"].toBool()};
    for (const JsonField &grid : json["grids"].items())
        section.grids.append(gridIdFromJson(grid));

    for (const JsonField &outline : json["outlines"].items())
        section.outlines.append(outline.toString());
    if (section.grids.isEmpty() || section.outlines.isEmpty())
        json.fail(Text::tr("a section needs a grid and an outline, which may be \"none\""));
    return section;
}

QJsonObject entryToJson(const Entry &entry)
{
    QJsonObject json{{"puzzle", toJson(entry.puzzle)},
                     {"section", entry.section},
                     {"edited", entry.isEdited},
                     {"level", entry.level}};
    if (const std::optional<EntryPlan> &plan = entry.plan) {
        json["order"] = QJsonObject{{"grid", plan->grid},
                                    {"outline", plan->outline},
                                    {"level", plan->level},
                                    {"aspect", plan->aspect},
                                    {"seed", QString::number(plan->seed)},
                                    {"turn", plan->turn},
                                    {"hidesShape", plan->hidesShape}};
    }
    return json;
}

Entry entryFromJson(const JsonField &json, const std::vector<Section> &sections)
{
    Entry entry{.puzzle = puzzleFromJson(json["puzzle"]),
                .section = int(json["section"].toInteger(0, 1'000'000)),
                .isEdited = json["edited"].toBool(),
                .level = int(json["level"].toInteger(0, LevelCount))};
    if (entry.section != 0 && std::ranges::count(sections, entry.section, &Section::id) != 1)
        json["section"].fail(Text::tr("there is no one section with this id"));
    if (const JsonField plan = json["order"]; plan.isPresent()) {
        entry.plan = EntryPlan{gridIdFromJson(plan["grid"]),
                               plan["outline"].toString(),
                               int(plan["level"].toInteger(1, LevelCount)),
                               plan["aspect"].toNumber(0.001, 1000),
                               plan["seed"].toSeed(),
                               int(plan["turn"].toInteger(0, MostEntries)),
                               plan["hidesShape"].toBool()};
    }
    return entry;
}

Book bookFromJson(const JsonField &root)
{
    checkSignature(root, BookSignature, BookVersion, Text::tr("this is not a Mazewright book"));
    Book book{.layout = layoutFromJson(root["layout"]), .seed = root["seed"].toSeed()};
    for (const JsonField &section : root["sections"].items())
        book.sections.push_back(sectionFromJson(section));
    const std::vector<JsonField> mazes = root["mazes"].items();
    puzzleAspect(book.layout, Pagination(book.layout, int(std::min<std::size_t>(mazes.size(),
                                                                                MostEntries + 1))));
    for (const JsonField &entry : mazes)
        book.entries.push_back(entryFromJson(entry, book.sections));
    for (Section &section : book.sections)
        section.count = int(std::ranges::count(book.entries, section.id, &Entry::section));
    return book;
}

} // namespace

QByteArray encodeBook(const Book &book)
{
    QJsonArray sections;
    for (const Section &section : book.sections) {
        sections.append(QJsonObject{{"id", section.id},
                                    {"count", section.count},
                                    {"firstLevel", section.firstLevel},
                                    {"lastLevel", section.lastLevel},
                                    {"grids", QJsonArray::fromStringList(section.grids)},
                                    {"outlines", QJsonArray::fromStringList(section.outlines)},
                                    {"look", toJson(section.look)},
                                    {"hidesShapes", section.hidesShapes}});
    }
    QJsonArray mazes;
    for (const Entry &entry : book.entries)
        mazes.append(entryToJson(entry));
    return QJsonDocument(QJsonObject{{"format", BookSignature},
                                     {"version", BookVersion},
                                     {"layout", layoutToJson(book.layout)},
                                     {"seed", QString::number(book.seed)},
                                     {"sections", sections},
                                     {"mazes", mazes}})
        .toJson();
}

Book decodeBook(const QByteArray &bytes, const QString &name)
{
    return namingFile(name, [&bytes] { return bookFromJson(JsonField::parse(Source(bytes))); });
}

Book loadBook(const QString &path)
{
    return decodeBook(namingFile(path, [&path] { return readFile(path); }), path);
}

bool isBookFile(const QString &path)
{
    QFile file(path);
    return path.endsWith(".mazebook", Qt::CaseInsensitive)
           || (file.open(QIODevice::ReadOnly) && file.read(100).contains(BookSignature.data()));
}

} // namespace mazewright
