#include "formats/tiles/gapmarks.h"

#include <QRegularExpression>

namespace mazewright {

std::optional<Source> withMarksInGaps(const Source &source)
{
    // With spaces after it, the line is a row of floor.
    static const QRegularExpression mark("^ +[A-Z]$");
    static const QRegularExpression border("^#+ #+$");
    const QList<QStringView> &lines = source.lines();
    qsizetype last = lines.size() - 1;
    while (last > 0 && lines[last].isEmpty())
        --last;
    QStringList rows;
    for (const auto &[outside, edge] : {std::pair<qsizetype, qsizetype>(0, 1), {last, last - 1}}) {
        const QStringView line = lines.value(outside);
        const qsizetype gap = lines.value(edge).indexOf(u' ');
        if (!line.contains(mark) || !lines.value(edge).contains(border) || gap != line.size() - 1)
            continue;
        if (rows.isEmpty())
            rows = QString::fromUtf8(source.utf8()).split(u'\n');
        rows[edge][gap] = line[gap];
        rows[outside].clear();
    }
    return rows.isEmpty() ? std::nullopt : std::optional(Source(rows.join(u'\n').toUtf8()));
}

} // namespace mazewright
