#include "typesetting.h"

#include "paintercanvas.h"

#include <QFontMetricsF>
#include <QTextLayout>

namespace mazewright {
namespace {

constexpr double Leading = 1.3;

QStringList wrapped(const QString &text, double width, const Type &type, QTextOption::WrapMode mode)
{
    QTextOption option;
    option.setWrapMode(mode);
    QTextLayout layout(QString(text).replace(u'\n', QChar::LineSeparator), referenceFont(type));
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width * ReferenceFontSize / type.size);
        lines.append(layout.text().mid(line.textStart(), line.textLength()).simplified());
    }
    layout.endLayout();
    return lines;
}

} // namespace

double textWidth(const QString &text, const Type &type)
{
    return QFontMetricsF(referenceFont(type)).horizontalAdvance(text) * type.size
           / ReferenceFontSize;
}

std::vector<TextLine> typeset(const QString &text, const Rect &box, Type type)
{
    if (text.trimmed().isEmpty())
        return {};
    const double fullSize = type.size;
    QStringList lines;
    for (; type.size > fullSize / 200; type.size *= 0.92) {
        // Breaking inside a word is the last resort.
        const bool mayBreakWords = type.size < fullSize / 2;
        lines = wrapped(text.trimmed(), box.width(), type,
                        mayBreakWords ? QTextOption::WrapAtWordBoundaryOrAnywhere
                                      : QTextOption::WordWrap);
        if (double(lines.size()) * Leading * type.size <= box.height()
            && std::ranges::all_of(
                lines, [&](const QString &line) { return textWidth(line, type) <= box.width(); }))
            break;
    }

    const double x = box.left + box.width() * type.alignment;
    double baseline = box.centre().y - double(lines.size()) * Leading * type.size / 2 + type.size;
    std::vector<TextLine> set;
    for (const QString &line : std::as_const(lines)) {
        set.push_back({{x, baseline}, line, type});
        baseline += Leading * type.size;
    }
    return set;
}

QString missingGlyphs(const QString &text, const Type &type)
{
    const QFontMetricsF metrics(referenceFont(type));
    QString missing;
    for (const char32_t code : text.toUcs4()) {
        const QString character = QString::fromUcs4(&code, 1);
        const bool isUnseen = QChar::isSpace(code) || QChar::category(code) == QChar::Other_Format;
        if (!isUnseen && !metrics.inFontUcs4(code) && !missing.contains(character))
            missing += character;
    }
    return missing;
}

} // namespace mazewright
