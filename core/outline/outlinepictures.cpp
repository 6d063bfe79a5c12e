#include "base/error.h"
#include "outline/outline.h"
#include "qtbase/qtext.h"

#include <QFontMetricsF>
#include <QPainter>

namespace mazewright {
namespace {

/// Qt would draw a box in place of a missing glyph.
void checkGlyphs(const QString &text, const QFontMetricsF &metrics)
{
    for (const char32_t character : text.toUcs4()) {
        const bool hasInk = QChar::isPrint(character) && !QChar::isSpace(character);
        if (hasInk && !metrics.inFontUcs4(character)) {
            throw Error(Text::tr("no installed font has the character \"%1\"")
                            .arg(verbatim(QString::fromUcs4(&character, 1))));
        }
    }
}

} // namespace

QImage pathPicture(const QPainterPath &path)
{
    constexpr int longSide = 2048;
    const QRectF bounds = path.boundingRect();
    const double scale = longSide / std::max(bounds.width(), bounds.height());
    QImage image((bounds.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    painter.translate(-bounds.topLeft());
    painter.fillPath(path, Qt::black);
    painter.end();
    return image;
}

QImage shapePicture(const OutlineShape &shape)
{
    return pathPicture(shape.path());
}

QImage textPicture(const QString &text, const QFont &font)
{
    return pathPicture(textPath(text, font));
}

QPainterPath textPath(const QString &text, const QFont &font)
{
    if (text.trimmed().isEmpty())
        throw Error(Text::tr("the text for the outline is empty"));
    QFont large = font;
    large.setPixelSize(200);
    large.setHintingPreference(QFont::PreferNoHinting);
    const QFontMetricsF metrics(large);
    checkGlyphs(text, metrics);

    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    double baseline = 0;
    for (const QString &typed : text.split(u'\n')) {
        const QString line = typed.simplified();
        path.addText(-metrics.horizontalAdvance(line) / 2, baseline, large, line);
        // Tighter than for reading: the gap between lines is room that the maze cannot use.
        baseline += 0.85 * metrics.height();
    }
    if (path.boundingRect().isEmpty())
        throw Error(Text::tr("this font has no outlines for the text"));
    return path;
}

} // namespace mazewright
