#include "formats/tiled/tiledjson.h"

#include "formats/jsonfield.h"
#include "qtbase/qtext.h"

#include <QXmlStreamReader>

#include <cmath>
#include <map>

namespace mazewright {
namespace {

/// Takes a layer's ids out of the text and leaves them as a string, since Qt would need 16 bytes
/// for each. Line breaks move behind the string, so that messages still name the right line.
QByteArray withIdsAsStrings(const QByteArray &json)
{
    QByteArray result;
    qsizetype copied = 0;
    constexpr QByteArrayView key = "\"data\"";
    for (qsizetype at = json.indexOf(key); at >= 0; at = json.indexOf(key, at + 1)) {
        const auto endOf = [&](qsizetype from, std::string_view allowed) {
            return qsizetype(
                std::string_view(json.constData(), json.size()).find_first_not_of(allowed, from));
        };
        const qsizetype open = endOf(at + key.size(), ": \t\n");
        const qsizetype close =
            open > 0 && json[open] == '[' ? endOf(open + 1, "0123456789, \t\n") : -1;
        if (close < 0 || json[close] != ']')
            continue;
        QByteArray ids = json.sliced(open + 1, close - open - 1);
        const QByteArray lineBreaks(ids.count('\n'), '\n');
        result += json.sliced(copied, open - copied) + '"'
                  + ids.replace('\n', ' ').replace('\t', ' ') + '"' + lineBreaks;
        copied = close + 1;
    }
    return result + json.sliced(copied);
}

class TiledXmlReader
{
public:
    explicit TiledXmlReader(const Source &source)
        : m_xml(QString::fromUtf8(source.utf8()))
    {}

    QJsonObject read()
    {
        QJsonObject root;
        while (!m_xml.atEnd()) {
            if (m_xml.readNext() == QXmlStreamReader::DTD && !m_xml.entityDeclarations().isEmpty())
                fail(Text::tr("a map has no use for entities"));
            if (m_xml.isStartElement())
                root = readElement(1);
        }
        if (m_xml.hasError())
            fail(Text::tr("the file is damaged or cut short (%1)")
                     .arg(verbatim(m_xml.errorString())));
        return root;
    }

private:
    [[noreturn]] void fail(const Text &cause) const
    {
        failAt(m_xml.lineNumber() - 1, m_xml.columnNumber(), cause);
    }

    /// The list that an element belongs to, or nothing if its parent has only one.
    static QString listOf(const QString &tag, const QString &parent)
    {
        if (tag == "layer" || tag == "group" || (tag == "objectgroup" && parent != "tile"))
            return "layers";
        if (tag == "property")
            return "properties";
        const bool isListed =
            parent != "template" && QStringList{"tileset", "tile", "object", "chunk"}.contains(tag);
        return isListed ? tag + u's' : QString();
    }

    QJsonObject readElement(int depth)
    {
        constexpr int deepest = 100;
        if (depth > deepest)
            fail(Text::tr("the elements are past the limit of 100 deep"));
        const QString name = m_xml.name().toString();
        const bool holdsIds = name == "data" || name == "chunk";
        QJsonObject object;
        for (const QXmlStreamAttribute &attribute : m_xml.attributes())
            object.insert(attribute.name(), attribute.value().toString());

        QString ids;
        std::map<QString, QJsonArray> lists;
        while (m_xml.readNext() != QXmlStreamReader::EndElement && !m_xml.atEnd()) {
            if (m_xml.isCharacters() && holdsIds)
                ids += m_xml.text();
            if (!m_xml.isStartElement())
                continue;
            const QString tag = m_xml.name().toString();
            const QJsonObject child = readElement(depth + 1);
            if (holdsIds && tag == "tile") {
                ids += child["gid"].toString("0") + u',';
            } else if (tag == "data" || tag == "properties") {
                for (auto field = child.begin(); field != child.end(); ++field)
                    object.insert(field.key(), *field);
            } else if (const QString list = listOf(tag, name); !list.isEmpty()) {
                lists[list].append(child);
            } else {
                object.insert(tag, tag == "polygon" ? QJsonValue(cornersOf(child)) : child);
            }
        }
        if (holdsIds)
            object.insert("data", ids);
        for (const auto &[list, items] : lists)
            object.insert(list, items);
        return object;
    }

    static QJsonArray cornersOf(const QJsonObject &polygon)
    {
        QJsonArray corners;
        for (const QString &pair : polygon["points"].toString().split(u' ', Qt::SkipEmptyParts))
            corners.append(
                QJsonObject{{"x", pair.section(u',', 0, 0)}, {"y", pair.section(u',', 1)}});
        return corners;
    }

    QXmlStreamReader m_xml;
};

} // namespace

QJsonObject parseTiledFile(const Source &source)
{
    if (QByteArrayView(source.utf8()).trimmed().startsWith('<'))
        return TiledXmlReader(source).read();
    return JsonField::parse(Source(withIdsAsStrings(source.utf8()))).value().toObject();
}

double numberUnder(const QJsonObject &object, QStringView key)
{
    constexpr double most = 1e12;
    const double number = object[key].toVariant().toDouble();
    return std::isfinite(number) ? std::clamp(number, -most, most) : 0;
}

} // namespace mazewright
