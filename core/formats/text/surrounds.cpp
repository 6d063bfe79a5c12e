#include "formats/text/surrounds.h"

#include <QRegularExpression>
#include <QSet>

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
    // With no wall that is drawn and no run of bits, the numbers may be tiles.
    static const QRegularExpression numbered(
        R"(^ *(\d{1,4})(?: ?[|:] ?| +)(?=.*[#█]|[01SGE]{5,}\s*$))");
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

/// The pattern captures what stands before a row, and the row. Rows follow one another with the
/// same before them, but for a number and the spaces that line it up.
std::optional<Source> unwrapped(const Source &source, const QRegularExpression &pattern,
                                bool (*areRows)(const QStringList &))
{
    static const QRegularExpression number(R"([\d\s]+)");
    const QList<QStringView> &lines = source.lines();
    const auto wrappingAt = [&](qsizetype index) {
        return pattern.match(lines.value(index).left(40'000)).captured(1).remove(number);
    };
    for (qsizetype first = 0, last = source.head().size(); first < last;) {
        const QString wrapping = wrappingAt(first);
        QStringList rows;
        while (!wrapping.isEmpty() && wrappingAt(first + rows.size()) == wrapping)
            rows.append(pattern.match(lines[first + rows.size()]).captured(2));
        if (rows.size() >= FewestRows && areRows(rows))
            return sourceOf(rows, first);
        first += std::max<qsizetype>(rows.size(), 1);
    }
    return std::nullopt;
}

std::optional<Source> withoutTags(const Source &source)
{
    static const QRegularExpression element(R"(^\s*<(\w+)[^<>]*>([^<>]{5,})</\1>\s*$)");
    return unwrapped(source, element, [](const QStringList &) { return true; });
}

/// Other texts differ in length, or have more kinds of character.
bool areOfTiles(const QStringList &rows)
{
    const QString all = rows.join(QString());
    const qsizetype kinds = QSet(all.begin(), all.end()).size();
    return kinds > 1 && kinds <= 9 && std::ranges::all_of(rows, [&rows](const QString &row) {
               return row.size() == rows.front().size();
           });
}

std::optional<Source> withoutStatements(const Source &source)
{
    const auto statement = [](const char *before, const char *row) {
        return QRegularExpression(QString(R"(^\s*(%1)%2[ ,;)}+]*$)").arg(before, row));
    };
    static const std::array patterns{
        // maze[0] = "#  #", {"row": "#  #"} or "#  #\n" +
        statement(R"re((?:[^"']{0,60}?[=:(] *|\{?"\w+": *)?")re", R"re(([^"]{5,}?)(?:\\n)?")re"),
        // rows.append('#  #')
        statement(R"([^"']{0,60}?[=:(] *')", "([^']{5,})'"),
        // row1 = [1, 0, 1], rows.add({1, 0, 1}) or "1": [1, 0, 1]
        statement(R"re((?:[^"']{0,60}?\w\]? ?[=(]|"\w+":) *[\[{])re", R"(([^\[\](){}]{9,})[\]}])"),
        // Row 1: #  #
        QRegularExpression(R"(^\s*([A-Za-z]+ +\d+: )(.{5,})$)")};
    for (const QRegularExpression &pattern : patterns) {
        if (std::optional<Source> bare = unwrapped(source, pattern, areOfTiles))
            return bare;
    }
    return std::nullopt;
}

/// As `cat -e` shows them, or a string in code has them.
std::optional<Source> withoutLineEnds(const Source &source)
{
    static const QRegularExpression ended(R"(^(?=[^$\\]*+(\$|\\n)$)([^$\\]{5,}))");
    return unwrapped(source, ended, areOfTiles);
}

/// All on one line, with a sign between one row and the next.
std::optional<Source> withoutRowBreaks(const Source &source)
{
    constexpr qsizetype mostBytes = 1'000'000;
    if (source.utf8().size() > mostBytes || source.utf8().trimmed().contains('\n'))
        return std::nullopt;
    // In a string or a matrix with a name, or after a size.
    static const QRegularExpression wrapped(
        R"(^(?|(?:\w+ *= *)?["'[]([^"'[]*)["'\]];?|(?:[1-9]\d? [1-9]\d? (?=\S{5}))?(.*))$)");
    const QString line = wrapped.match(QString::fromUtf8(source.utf8().trimmed())).captured(1);
    for (const char *sign :
         {"\\r\\n", "\\n", "<br>", "\t", "; ", ";", "/", " | ", "|", ", ", ",", " "}) {
        // A sign after the last row has lost its space.
        const bool isCut = (line + u' ').endsWith(sign);
        const QStringList rows = (isCut ? line + u' ' : line).split(sign, Qt::SkipEmptyParts);
        if (rows.size() >= FewestRows && rows.front().size() >= FewestRows && areOfTiles(rows))
            return sourceOf(rows, 0);
    }
    return std::nullopt;
}

} // namespace

std::optional<Source> withoutSurrounds(const Source &source)
{
    for (const auto without : {withoutFrame, withoutRulers, withoutTags, withoutStatements,
                               withoutLineEnds, withoutRowBreaks}) {
        if (std::optional<Source> bare = without(source))
            return bare;
    }
    return std::nullopt;
}

} // namespace mazewright
