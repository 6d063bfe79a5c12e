#include "print/pagesize.h"

#include "base/error.h"
#include "qtbase/qtext.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

namespace mazewright {

QSizeF parsePageSize(const QString &text)
{
    static const QHash<QString, QSizeF> named{
        {"a3", {297, 420}},        {"a4", A4Page},
        {"a5", {148, 210}},        {"letter", LetterPage},
        {"legal", {215.9, 355.6}}, {"tabloid", {279.4, 431.8}},
    };
    static const QHash<QString, double> units{{"mm", 1}, {"cm", 10}, {"in", MillimetresPerInch}};
    static const QRegularExpression measured(
        R"(^(\d+(?:\.\d+)?) ?x ?(\d+(?:\.\d+)?) ?(mm|cm|in)$)");

    const QString lowered = text.trimmed().toLower();
    if (named.contains(lowered))
        return named.value(lowered);
    const QRegularExpressionMatch match = measured.match(lowered);
    if (!match.hasMatch()) {
        throw Error(Text::tr("\"%1\" is not a page size; use a3, a4, a5, letter, legal, tabloid or "
                             "a size such as 8.5x11in or 148x210mm")
                        .arg(verbatim(text)));
    }
    const QSizeF size = QSizeF(match.captured(1).toDouble(), match.captured(2).toDouble())
                        * units.value(match.captured(3));
    if (std::min(size.width(), size.height()) < ShortestPageSide
        || std::max(size.width(), size.height()) > LongestPageSide)
        throw Error(Text::tr("each side of a page must be from 20 mm to 5080 mm long"));
    return size;
}

QSizeF usualPaper()
{
    return QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? LetterPage : A4Page;
}

} // namespace mazewright
