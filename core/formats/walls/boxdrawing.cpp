#include "formats/walls/boxdrawing.h"

#include "grid/gridcatalogue.h"

#include <numeric>
#include <set>

namespace mazewright {
namespace {

constexpr QStringView LevelLines = u"─━═";

bool isBoxLine(QChar character)
{
    return character >= u'─' && character <= u'╿';
}

} // namespace

// A post on a straight wall is not drawn, so the pitch cannot be read off one line. But every
// corner and bar stands in a column of posts, so the pitch is taken as the greatest common divisor
// of their distances. Posts then go at that pitch on every second line.
std::optional<Source> redrawBoxLines(const Source &source)
{
    if (std::ranges::none_of(
            LevelLines, [&](QChar line) { return source.utf8().contains(QString(line).toUtf8()); }))
        return std::nullopt;
    const QList<QStringView> &lines = source.lines();
    std::set<qsizetype> columns;
    qsizetype firstLine = -1;
    qsizetype lastLine = 0;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        for (qsizetype column = 0; column < lines[index].size(); ++column) {
            if (isBoxLine(lines[index][column]) && !LevelLines.contains(lines[index][column])) {
                columns.insert(column);
                firstLine = firstLine < 0 ? index : firstLine;
                lastLine = index;
            }
        }
    }
    qsizetype pitch = 0;
    for (const qsizetype column : columns)
        pitch = std::gcd(pitch, column - *columns.begin());
    if (pitch < 2)
        return std::nullopt;
    checkGridSize("blocks", *columns.rbegin() / 4 + 1, lastLine - firstLine + 1);

    QByteArray text(firstLine, '\n');
    for (qsizetype index = firstLine; index <= lastLine; ++index) {
        QString line = lines[index].toString();
        for (QChar &character : line) {
            if (isBoxLine(character))
                character = LevelLines.contains(character) ? u'-' : u'|';
        }
        if ((index - firstLine) % 2 == 0) {
            line = line.leftJustified(*columns.rbegin() + 1);
            for (qsizetype column = *columns.begin(); column <= *columns.rbegin(); column += pitch)
                line[column] = u'+';
        }
        text += line.toUtf8() + '\n';
    }
    return Source(text);
}

} // namespace mazewright
