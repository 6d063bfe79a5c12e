#include "formats/walls/tabledart.h"

#include "formats/cells.h"

#include <QRegularExpression>

namespace mazewright {

std::optional<Source> withoutSeparators(const Source &source)
{
    static const QRegularExpression border(R"(^\+([,;\t])[- ]?(\1[- ]?)*\1\+\1)");
    const QRegularExpressionMatch match = border.match(source.lines().value(0).left(100));
    if (!match.hasMatch())
        return std::nullopt;
    QString text;
    for (const QStringView line : source.lines()) {
        for (const QStringView field : splitCells(line, match.captured(1).front(), line.size()))
            text += field.isEmpty() ? QStringView(u" ") : field;
        text += u'\n';
    }
    return Source(text.toUtf8());
}

} // namespace mazewright
