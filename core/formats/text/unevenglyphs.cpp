#include "formats/text/unevenglyphs.h"

#include <QRegularExpression>

namespace mazewright {
namespace {

constexpr qsizetype FewestLines = 3;

qsizetype linesWith(const Source &source, const QRegularExpression &pattern)
{
    return std::ranges::count_if(
        source.head(), [&pattern](QStringView line) { return line.left(400).contains(pattern); });
}

std::optional<Source> withWholeBlocks(const Source &source)
{
    static const QRegularExpression half("[▀▄]");
    static const QRegularExpression block("[▀▄█]");
    if (linesWith(source, half) < FewestLines)
        return std::nullopt;
    QStringList rows;
    for (const QStringView line : source.lines()) {
        if (!line.contains(block))
            continue;
        rows << line.toString().replace(u'▀', u'█').replace(u'▄', u' ');
        rows << line.toString().replace(u'▄', u'█').replace(u'▀', u' ');
    }
    // An odd number of rows leaves half a line over.
    for (const qsizetype index : {rows.size() - 1, qsizetype(0)}) {
        if (!rows[index].contains(u'█'))
            rows.removeAt(index);
    }
    return Source(rows.join(u'\n').toUtf8());
}

std::optional<Source> withSingleSpaces(const Source &source)
{
    static const QRegularExpression loneWall(R"(  [^\x{0}-\x{7f}]  )");
    static const QRegularExpression oddSpaces(R"([^\x{0}-\x{7f}](  )* [^\x{0}-\x{7f}])");
    if (linesWith(source, loneWall) < FewestLines || linesWith(source, oddSpaces) > 0)
        return std::nullopt;
    return Source(QByteArray(source.utf8()).replace("  ", " "));
}

} // namespace

std::optional<Source> withEvenGlyphs(const Source &source)
{
    if (std::optional<Source> whole = withWholeBlocks(source))
        return whole;
    return withSingleSpaces(source);
}

} // namespace mazewright
