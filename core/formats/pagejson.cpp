#include "formats/pagejson.h"

#include "base/named.h"
#include "drawing/storedpicture.h"
#include "formats/lookjson.h"
#include "print/pagesize.h"
#include "qtbase/qtext.h"

#include <QJsonArray>

namespace mazewright {

namespace {

const NamedValues<PageItem::Kind> &itemKinds()
{
    using enum PageItem::Kind;
    static const NamedValues<PageItem::Kind> table{
        {Maze, "maze"}, {Text, "text"}, {Picture, "picture"}, {Frame, "frame"}, {Stars, "stars"}};
    return table;
}

const NamedValues<PageItem::Role> &itemRoles()
{
    using enum PageItem::Role;
    static const NamedValues<PageItem::Role> table{{None, "none"},
                                                   {Title, "title"},
                                                   {Instruction, "instruction"},
                                                   {BookTitle, "book-title"},
                                                   {Author, "author"},
                                                   {Blurb, "blurb"},
                                                   {Scenery, "scenery"}};
    return table;
}

struct NumberKey
{
    const char *key;
    double PageItem::*value;
    double least;
    double most;
};

constexpr double Farthest = 4 * LongestPageSide;
constexpr std::array<NumberKey, 5> NumberKeys{{{"angle", &PageItem::angle, -360, 360},
                                               {"points", &PageItem::points, 0.001, Farthest},
                                               {"alignment", &PageItem::alignment, 0, 1},
                                               {"lineWidth", &PageItem::lineWidth, 0, Farthest},
                                               {"radius", &PageItem::radius, 0, Farthest}}};

/// Only what differs from a new item.
QJsonObject itemToJson(const PageItem &item, PicturePool &pictures)
{
    const PageItem usual;
    QJsonObject json{
        {"kind", toQString(idOf(itemKinds(), item.kind))},
        {"edges", QJsonArray{item.box.left, item.box.top, item.box.right, item.box.bottom}}};
    for (const NumberKey &number : NumberKeys) {
        if (item.*number.value != usual.*number.value)
            json[number.key] = item.*number.value;
    }
    const auto add = [&json](const QString &key, bool isNeeded, const QJsonValue &value) {
        if (isNeeded)
            json[key] = value;
    };
    add("colour", item.colour != usual.colour, item.colour.name());
    add("fill", item.fill.isValid(), item.fill.name());
    add("text", !item.text.isEmpty(), item.text);
    add("role", item.role != usual.role, toQString(idOf(itemRoles(), item.role)));
    add("font", !item.font.isEmpty(), item.font);
    add("bold", item.isBold, true);
    if (item.kind == PageItem::Kind::Picture)
        json["picture"] = pictures.nameOf(item.picture);
    return json;
}

/// Edges come back exactly as they were, and a corner with a size is easier to write.
Rect boxFromJson(const JsonField &json)
{
    const bool hasEdges = json["edges"].isPresent();
    const std::vector<JsonField> parts = json[hasEdges ? "edges" : "box"].items(4);
    const Point corner{parts[0].toNumber(-Farthest, Farthest),
                       parts[1].toNumber(-Farthest, Farthest)};
    const Point least = hasEdges ? corner : Point();
    const Point far =
        corner - least
        + Point{parts[2].toNumber(least.x + 0.001, Farthest), parts[3].toNumber(least.y, Farthest)};
    return {corner.x, corner.y, far.x, far.y};
}

PageItem itemFromJson(const JsonField &json, const PicturePool &pictures)
{
    PageItem item{.box = boxFromJson(json), .isBold = json["bold"].isOn()};
    readNamed(json["kind"], itemKinds(), item.kind);
    readNamed(json["role"], itemRoles(), item.role);
    if (item.kind != PageItem::Kind::Frame && item.box.height() <= 0)
        json.fail(Text::tr("only a frame may have no height"));
    for (const NumberKey &number : NumberKeys) {
        if (json[number.key].isPresent())
            item.*number.value = json[number.key].toNumber(number.least, number.most);
    }
    readColour(json["colour"], item.colour);
    readColour(json["fill"], item.fill);
    for (const auto &[key, text] : {std::pair("text", &item.text), {"font", &item.font}}) {
        if (json[key].isPresent())
            *text = json[key].toString();
    }
    if (item.kind == PageItem::Kind::Picture)
        item.picture = pictures.pictureAt(json["picture"]);
    return item;
}

} // namespace

PicturePool::PicturePool(const JsonField &json)
{
    for (const QString &name : json.keys()) {
        const QString text = json[name].toString();
        m_pictures[name] = text.startsWith(u'<') ? text.toUtf8() : json[name].toBytes();
        if (!isStoredPicture(m_pictures[name]))
            json[name].fail(Text::tr("expected a PNG, a JPEG, or an SVG of plain shapes"));
    }
}

QString PicturePool::nameOf(const QByteArray &picture)
{
    for (const auto &[name, known] : m_pictures) {
        if (known == picture)
            return name;
    }
    return m_pictures.emplace(QString::number(m_pictures.size() + 1), picture).first->first;
}

QByteArray PicturePool::pictureAt(const JsonField &name) const
{
    const auto found = m_pictures.find(name.toString());
    if (found == m_pictures.end())
        name.fail(Text::tr("there is no picture of this name"));
    return found->second;
}

QJsonObject PicturePool::toJson() const
{
    QJsonObject json;
    for (const auto &[name, picture] : m_pictures)
        json[name] = QString::fromUtf8(
            picture.startsWith('<') && picture.isValidUtf8() ? picture : picture.toBase64());
    return json;
}

QJsonObject toJson(const Page &page, PicturePool &pictures)
{
    QJsonArray items;
    for (const PageItem &item : page.items)
        items.append(itemToJson(item, pictures));
    return {{"size", QJsonArray{page.size.width(), page.size.height()}}, {"items", items}};
}

Page pageFromJson(const JsonField &json, const PicturePool &pictures)
{
    const std::vector<JsonField> size = json["size"].items(2);
    Page page{{size[0].toNumber(1, Farthest), size[1].toNumber(1, Farthest)}};
    const std::vector<JsonField> items = json["items"].items();
    if (items.size() > Page::MostItems)
        json["items"].fail(Text::tr("a page is limited to 500 items"));
    for (const JsonField &item : items)
        page.items.push_back(itemFromJson(item, pictures));
    return page;
}

Page mazePageFromJson(const JsonField &json, const PicturePool &pictures)
{
    Page page = pageFromJson(json, pictures);
    if (std::ranges::count(page.items, PageItem::Kind::Maze, &PageItem::kind) != 1)
        json["items"].fail(Text::tr("this page needs exactly one maze"));
    return page;
}

} // namespace mazewright
