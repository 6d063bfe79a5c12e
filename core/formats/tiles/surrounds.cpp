#include "formats/tiles/surrounds.h"

#include <QRegularExpression>

namespace mazewright {

namespace {

constexpr int FewestRows = 5;

std::optional<Source> sourceOf(const QStringList &rows, qsizetype firstLine)
{
    if (rows.size() < FewestRows)
        return std::nullopt;
    return Source((QString(firstLine, u'\n') + rows.join(u'\n')).toUtf8());
}

std::optional<Source> withoutFrame(const Source &source)
{
    static const QRegularExpression framed(
        R"(^\s*(?|[│┃║] ?([^─-╿]*?) ?[│┃║]|- +["']([^"']*)["'])\s*$)");
    const auto rowIn = [](QStringView line) { return framed.match(line.left(4000)).captured(1); };
    const QList<QStringView> head = source.head();
    const auto first = std::ranges::find_if(head, [&](QStringView line) {
        const QString row = rowIn(line);
        return 4 * (row.count(u'#') + row.count(u'█')) > 3 * row.trimmed().size()
               && row.size() > FewestRows;
    });
    QStringList rows;
    for (const QStringView line :
         source.lines().mid(first - head.begin(), first == head.end() ? 0 : -1)) {
        const QString row = rowIn(line);
        if (!row.contains(u'#') && !row.contains(u'█'))
            break;
        rows.append(row);
    }
    return sourceOf(rows, first - head.begin());
}

std::optional<Source> withoutRulers(const Source &source)
{
    // With no wall that is drawn, the numbers may be tiles.
    static const QRegularExpression numbered(R"(^ *(\d{1,4})(?: ?[|:] ?| +)(?=.*[#█]))");
    const QList<QStringView> head = source.head();
    const auto matchOf = [](QStringView line) { return numbered.match(line.left(400)); };
    const auto first =
        std::ranges::find_if(head, [&](QStringView line) { return matchOf(line).hasMatch(); });
    if (first == head.end())
        return std::nullopt;

    const QRegularExpressionMatch top = matchOf(*first);
    QStringList rows;
    for (const QStringView line : source.lines().mid(first - head.begin())) {
        bool isNumber = false;
        const int number =
            line.left(top.capturedLength()).toString().remove(u'|').remove(u':').toInt(&isNumber);
        if (!isNumber)
            break;
        if (number != top.captured(1).toInt() + rows.size())
            return std::nullopt;
        rows.append(line.mid(top.capturedLength()).toString());
    }
    return sourceOf(rows, first - head.begin());
}

std::optional<Source> withoutTags(const Source &source)
{
    static const QRegularExpression element(R"(^\s*<(\w+)[^<>]*>([^<>]{5,})</\1>\s*$)");
    const QList<QStringView> head = source.head();
    const auto tagOf = [](QStringView line) {
        return element.match(line.left(40'000)).captured(1);
    };
    const auto first = std::ranges::adjacent_find(head, [&](QStringView one, QStringView next) {
        return !tagOf(one).isEmpty() && tagOf(one) == tagOf(next);
    });
    if (first == head.end())
        return std::nullopt;
    QStringList rows;
    for (const QStringView line : source.lines().mid(first - head.begin())) {
        if (tagOf(line) != tagOf(*first))
            break;
        rows.append(element.match(line).captured(2));
    }
    return sourceOf(rows, first - head.begin());
}

} // namespace

std::optional<Source> withoutSurrounds(const Source &source)
{
    for (const auto without : {withoutFrame, withoutRulers, withoutTags}) {
        if (std::optional<Source> bare = without(source))
            return bare;
    }
    return std::nullopt;
}

} // namespace mazewright
