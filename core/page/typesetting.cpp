#include "page/typesetting.h"

#include "drawing/paintercanvas.h"

#include <QFontMetricsF>
#include <QTextLayout>

namespace mazewright {
namespace {

constexpr double Leading = 1.3;

QStringList wrapped(const QString &text, double width, const TextStyle &style,
                    QTextOption::WrapMode mode)
{
    QTextOption option;
    option.setWrapMode(mode);
    QTextLayout layout(QString(text).replace(u'\n', QChar::LineSeparator), referenceFont(style));
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width * ReferenceFontSize / style.size);
        lines.append(layout.text().mid(line.textStart(), line.textLength()).simplified());
    }
    layout.endLayout();
    return lines;
}

} // namespace

double textWidth(const QString &text, const TextStyle &style)
{
    return QFontMetricsF(referenceFont(style)).horizontalAdvance(text) * style.size
           / ReferenceFontSize;
}

QSizeF sizeOfText(const QString &text, double width, const TextStyle &style)
{
    QSizeF size(0, 0);
    for (const QString &line : wrapped(text.trimmed(), width, style, QTextOption::WordWrap))
        size = {std::max(size.width(), textWidth(line, style)),
                size.height() + Leading * style.size};
    return size;
}

std::vector<TextLine> typeset(const QString &text, const Rect &box, TextStyle style)
{
    if (text.trimmed().isEmpty())
        return {};
    const double fullSize = style.size;
    QStringList lines;
    for (; style.size > fullSize / 200; style.size *= 0.92) {
        // Breaking inside a word is the last resort.
        const bool mayBreakWords = style.size < fullSize / 2;
        lines = wrapped(text.trimmed(), box.width(), style,
                        mayBreakWords ? QTextOption::WrapAtWordBoundaryOrAnywhere
                                      : QTextOption::WordWrap);
        if (double(lines.size()) * Leading * style.size <= box.height()
            && std::ranges::all_of(
                lines, [&](const QString &line) { return textWidth(line, style) <= box.width(); }))
            break;
    }

    const double x = box.left + box.width() * style.alignment;
    double baseline = box.centre().y - double(lines.size()) * Leading * style.size / 2 + style.size;
    std::vector<TextLine> set;
    for (const QString &line : std::as_const(lines)) {
        set.push_back({{x, baseline}, line, style});
        baseline += Leading * style.size;
    }
    return set;
}

QString missingGlyphs(const QString &text, const TextStyle &style)
{
    const QFontMetricsF metrics(referenceFont(style));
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
