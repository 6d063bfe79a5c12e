#include "formats/tiles/rulers.h"

#include <QRegularExpression>

namespace mazewright {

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
    QString text(first - head.begin(), u'\n');
    int rows = 0;
    for (const QStringView line : source.lines().mid(first - head.begin())) {
        bool isNumber = false;
        const int number =
            line.left(top.capturedLength()).toString().remove(u'|').remove(u':').toInt(&isNumber);
        if (!isNumber)
            break;
        if (number != top.captured(1).toInt() + rows)
            return std::nullopt;
        text.append(line.mid(top.capturedLength())).append(u'\n');
        ++rows;
    }
    constexpr int fewestRows = 5;
    return rows >= fewestRows ? std::optional(Source(text.toUtf8())) : std::nullopt;
}

} // namespace mazewright
