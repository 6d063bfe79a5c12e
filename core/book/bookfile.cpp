#include "book/bookfile.h"

#include "analysis/difficulty.h"
#include "analysis/levelscale.h"
#include "book/pagelayout.h"
#include "formats/fittingjson.h"
#include "formats/lookjson.h"
#include "formats/puzzlejson.h"
#include "formats/recipejson.h"
#include "formats/themefile.h"
#include "outline/outline.h"
#include "qtbase/files.h"
#include "qtbase/qtext.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace mazewright {
namespace {

constexpr QLatin1String BookSignature("mazewright-book");
constexpr int NewestBookVersion = 2;
constexpr int MostEntries = MaxBookPages * PuzzlesPerPage.back();

QJsonObject layoutToJson(const BookLayout &layout)
{
    QJsonObject switches;
    for (const LayoutSwitch &row : layoutSwitches()) {
        if (row.version == 1 || layout.*row.value)
            switches[toQString(row.id)] = layout.*row.value;
    }
    QJsonObject rules;
    for (const PrintRule &row : printRules())
        rules[toQString(row.id)] = layout.rules.*row.value;
    QJsonObject json{{"title", layout.title},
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
    if (layout.paper != Paper::Unnamed)
        json["paper"] = toQString(idOf(paperKinds(), layout.paper));
    if (!layout.footer.isEmpty())
        json["footer"] = layout.footer;
    if (!layout.blurb.isEmpty())
        json["blurb"] = layout.blurb;
    return json;
}

QString textIfPresent(const JsonField &field)
{
    return field.isPresent() ? field.toString() : QString();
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
    for (const LayoutSwitch &row : layoutSwitches()) {
        const JsonField field = json["switches"][toQString(row.id)];
        layout.*row.value = row.version == 1 ? field.toBool() : field.isOn();
    }
    readNamed(json["paper"], paperKinds(), layout.paper);
    layout.footer = textIfPresent(json["footer"]);
    layout.blurb = textIfPresent(json["blurb"]);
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

/// Adds nothing for the method of version 1.
void addMethod(QJsonObject &json, const Method &method)
{
    if (method.recipe != Method().recipe)
        json["recipe"] = toJson(method.recipe);
    if (method.size)
        json["size"] = QJsonArray{method.size->width(), method.size->height()};
}

Method methodFromJson(const JsonField &json)
{
    Method method;
    if (json["recipe"].isPresent())
        method.recipe = recipeFromJson(json["recipe"]);
    if (json["size"].isPresent()) {
        const std::vector<JsonField> size = json["size"].items(2);
        method.size = QSize(int(size[0].toInteger(1, 8193)), int(size[1].toInteger(1, 8193)));
    }
    return method;
}

int versionOfBook(const Book &book)
{
    const auto isOldLevel = [](int level) { return level >= 1 && level <= LevelCount; };
    const auto isOldSection = [&](const Section &section) {
        return section.method == Method() && !section.ramps && !section.fitsOutlines
               && versionNeeded(section.look) == 1 && isOldLevel(section.firstLevel)
               && isOldLevel(section.lastLevel);
    };
    const auto isOldEntry = [&](const Entry &entry) {
        const EntryPlan plan = entry.plan.value_or(EntryPlan());
        return versionNeeded(entry.puzzle) == 1 && plan.method == Method() && !plan.score
               && isOldLevel(plan.level);
    };
    const BookLayout &layout = book.layout;
    const bool isOldLayout = layout.paper == Paper::Unnamed && !layout.contents && !layout.bleed
                             && layout.footer.isEmpty() && layout.blurb.isEmpty();
    const bool hasOldPages =
        book.themes.empty() && book.ownPages.empty() && !book.cover && !book.hasOneRamp;
    return isOldLayout && hasOldPages && book.ownOutlines.empty()
                   && std::ranges::all_of(book.sections, isOldSection)
                   && std::ranges::all_of(book.entries, isOldEntry)
               ? 1
               : 2;
}

QJsonObject sectionToJson(const Section &section)
{
    QJsonObject json{{"id", section.id},
                     {"count", section.count},
                     {"firstLevel", section.firstLevel},
                     {"lastLevel", section.lastLevel},
                     {"grids", QJsonArray::fromStringList(section.grids)},
                     {"outlines", QJsonArray::fromStringList(section.outlines)},
                     {"look", toJson(section.look)},
                     {"hidesShapes", section.hidesShapes}};
    addMethod(json, section.method);
    if (section.ramps)
        json["ramps"] = true;
    if (section.fitsOutlines)
        json["fitsOutlines"] = true;
    if (!section.theme.isEmpty())
        json["theme"] = section.theme;
    return json;
}

Section sectionFromJson(const JsonField &json)
{
    Section section{.id = int(json["id"].toInteger(1, 1'000'000)),
                    .count = int(json["count"].toInteger(0, MostEntries)),
                    .firstLevel = int(json["firstLevel"].toInteger(0, HardestLevel)),
                    .lastLevel = int(json["lastLevel"].toInteger(0, HardestLevel)),
                    .grids = {},
                    .outlines = {},
                    .look = lookFromJson(json["look"]),
                    .hidesShapes = json["hidesShapes"].toBool(),
                    .method = methodFromJson(json),
                    .ramps = json["ramps"].isOn(),
                    .fitsOutlines = json["fitsOutlines"].isOn(),
                    .theme = textIfPresent(json["theme"])};
    if ((section.firstLevel == 0) != (section.lastLevel == 0))
        json["lastLevel"].fail(Text::tr("both levels must be 0, or neither"));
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
    if (entry.isEdited || entry.keepsOwnLook)
        json["ownLook"] = entry.keepsOwnLook;
    if (const std::optional<EntryPlan> &plan = entry.plan) {
        QJsonObject planned{{"grid", plan->grid},
                            {"outline", plan->outline},
                            {"level", plan->level},
                            {"aspect", plan->aspect},
                            {"seed", QString::number(plan->seed)},
                            {"turn", plan->turn},
                            {"hidesShape", plan->hidesShape}};
        addMethod(planned, plan->method);
        if (plan->score)
            planned["score"] = *plan->score;
        if (plan->fitsOutline)
            planned["fitsOutline"] = true;
        json["order"] = planned;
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
    // In version 1 every edited maze keeps its look.
    const auto section = std::ranges::find(sections, entry.section, &Section::id);
    entry.keepsOwnLook = json["ownLook"].isPresent() ? json["ownLook"].toBool()
                                                     : section != sections.end() && entry.isEdited
                                                           && section->look != entry.puzzle.look;
    if (const JsonField plan = json["order"]; plan.isPresent()) {
        entry.plan = EntryPlan{gridIdFromJson(plan["grid"]),
                               plan["outline"].toString(),
                               int(plan["level"].toInteger(0, HardestLevel)),
                               plan["aspect"].toNumber(0.001, 1000),
                               plan["seed"].toSeed(),
                               int(plan["turn"].toInteger(0, MostEntries)),
                               plan["hidesShape"].toBool(),
                               methodFromJson(plan)};
        if (plan["score"].isPresent())
            entry.plan->score = plan["score"].toNumber(1, 100);
        entry.plan->fitsOutline = plan["fitsOutline"].isOn();
    }
    return entry;
}

/// Adds only what the book has.
void addPages(QJsonObject &root, const Book &book)
{
    PicturePool pictures;
    QJsonObject themes;
    for (const auto &[id, theme] : book.themes)
        themes[id] = toJson(theme, pictures);
    QJsonArray ownPages;
    for (const OwnPage &own : book.ownPages) {
        QJsonObject page = toJson(own.page, pictures);
        page["place"] = own.place;
        ownPages.append(page);
    }
    if (!themes.isEmpty())
        root["themes"] = themes;
    if (!ownPages.isEmpty())
        root["ownPages"] = ownPages;
    if (book.cover)
        root["cover"] = toJson(*book.cover, pictures);
    if (!pictures.isEmpty())
        root["pictures"] = pictures.toJson();
    if (book.hasOneRamp)
        root["oneRamp"] = true;
}

void readPages(const JsonField &root, Book &book)
{
    const PicturePool pictures(root["pictures"]);
    for (const QString &id : root["themes"].keys())
        book.themes[id] = themeFromJson(root["themes"][id], pictures);
    for (const JsonField &page : root["ownPages"].items())
        book.ownPages.push_back({int(page["place"].toInteger(OwnPage::AtFront, OwnPage::AtBack)),
                                 pageFromJson(page, pictures)});
    std::ranges::stable_sort(book.ownPages, {}, &OwnPage::place);
    if (root["cover"].isPresent())
        book.cover = pageFromJson(root["cover"], pictures);
    book.hasOneRamp = root["oneRamp"].isOn();
}

Book bookFromJson(const JsonField &root)
{
    checkSignature(root, BookSignature, NewestBookVersion,
                   Text::tr("this is not a Mazewright book"));
    Book book{.layout = layoutFromJson(root["layout"]), .seed = root["seed"].toSeed()};
    for (const JsonField &section : root["sections"].items())
        book.sections.push_back(sectionFromJson(section));
    if (const JsonField own = root["ownOutlines"]; own.isPresent()) {
        for (const QString &id : own.keys())
            book.ownOutlines[id] = own[id].toBytes();
    }
    for (const QString &id : root["ownArtworks"].keys())
        book.ownArtworks[id] = artworkFromJson(root["ownArtworks"][id]);
    readPages(root, book);
    const std::vector<JsonField> mazes = root["mazes"].items();
    puzzleAspect(book.layout,
                 Pagination(book.layout, int(std::min<std::size_t>(mazes.size(), MostEntries + 1)),
                            book.ownPages));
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
    for (const Section &section : book.sections)
        sections.append(sectionToJson(section));
    QJsonArray mazes;
    for (const Entry &entry : book.entries)
        mazes.append(entryToJson(entry));
    QJsonObject root{{"format", BookSignature},
                     {"version", versionOfBook(book)},
                     {"layout", layoutToJson(book.layout)},
                     {"seed", QString::number(book.seed)},
                     {"sections", sections},
                     {"mazes", mazes}};
    QJsonObject own;
    for (const auto &[id, png] : book.ownOutlines)
        own[id] = QLatin1String(png.toBase64());
    if (!own.isEmpty())
        root["ownOutlines"] = own;
    QJsonObject artworks;
    for (const auto &[id, artwork] : book.ownArtworks)
        artworks[id] = toJson(artwork);
    if (!artworks.isEmpty())
        root["ownArtworks"] = artworks;
    addPages(root, book);
    return QJsonDocument(root).toJson();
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
