#include "forms/controls.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace mazewright {
namespace {

/// The icons' inks as drawn, and for a dark background.
constexpr std::array<std::pair<const char *, const char *>, 6> InksOnDark{{{"#3b4656", "#d5dae2"},
                                                                           {"#2b6cb0", "#6fb0f5"},
                                                                           {"#1f4e9e", "#6fb0f5"},
                                                                           {"#a8326e", "#ee82b8"},
                                                                           {"#007a58", "#3ec79c"},
                                                                           {"#7a4fd0", "#b198f5"}}};

/// Draws an SVG icon in the inks that suit the theme of the moment.
class ThemedIcon final : public QIconEngine
{
public:
    explicit ThemedIcon(QString name)
        : m_name(std::move(name))
    {}

    QIconEngine *clone() const override { return new ThemedIcon(m_name); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const bool isOnDark = QGuiApplication::palette().color(QPalette::Window).lightness() < 128;
        const bool isFaint = mode == QIcon::Disabled;
        const QString key = QString("icon %1 %2 %3 %4 %5")
                                .arg(m_name)
                                .arg(size.width())
                                .arg(size.height())
                                .arg(int(isOnDark))
                                .arg(int(isFaint));
        QPixmap picture;
        if (!size.isEmpty() && !QPixmapCache::find(key, &picture)) {
            picture = render(size, isOnDark, isFaint);
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QPixmap render(const QSize &size, bool isOnDark, bool isFaint) const
    {
        QFile file(":/icons/" + m_name + ".svg");
        QByteArray svg = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        for (const auto &[ink, onDark] : InksOnDark)
            svg.replace(ink, isOnDark ? onDark : ink);

        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer renderer(svg);
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        renderer.render(&painter);
        if (isFaint) {
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.fillRect(picture.rect(), QColor(0, 0, 0, 90));
        }
        return picture;
    }

    QString m_name;
};

} // namespace

QIcon appIcon(const QString &name)
{
    return QIcon(new ThemedIcon(name));
}

} // namespace mazewright
