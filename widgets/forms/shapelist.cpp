#include "forms/shapelist.h"

#include "base/catalogue.h"
#include "outline/artworks.h"
#include "outline/symbols.h"
#include "qtbase/qtext.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>

namespace mazewright {

namespace {

constexpr int ThumbnailSide = 44;

/// Draws only when it comes into view, since there are hundreds. It is black on white in any theme.
class ThumbnailEngine final : public QIconEngine
{
public:
    explicit ThumbnailEngine(Motif motif)
        : m_motif(std::move(motif))
    {}

    QIconEngine *clone() const override { return new ThumbnailEngine(m_motif); }

    void paint(QPainter *painter, const QRect &box, QIcon::Mode mode,
               QIcon::State /*state*/) override
    {
        constexpr int fineness = 3;
        if (m_sketch.isNull()) {
            const Artwork artwork =
                m_motif.shape ? formOf(*m_motif.shape)
                              : Artwork{.ink = areaOf(textPath(m_motif.text, m_motif.font))};
            m_sketch = sketchOf(artwork, fineness * ThumbnailSide);
        }
        const qreal ratio = painter->device()->devicePixelRatio();
        QImage fitting =
            m_sketch.scaled(box.size() * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        fitting.setDevicePixelRatio(ratio);
        QRect place({}, fitting.deviceIndependentSize().toSize());
        place.moveCenter(box.center());
        painter->fillRect(box, Qt::white);
        painter->drawImage(place.topLeft(), fitting);
        if (mode == QIcon::Selected) {
            QColor tint = QGuiApplication::palette().highlight().color();
            tint.setAlpha(90);
            painter->fillRect(box, tint);
        }
    }

private:
    Motif m_motif;
    QImage m_sketch;
};

Motif motifWithId(const QString &id)
{
    if (const OutlineShape *shape = findById(outlineShapes(), id.toStdString()))
        return {.shape = shape};
    return {.text = id, .font = lineArtFont()};
}

} // namespace

ShapeList::ShapeList(QWidget *parent)
    : QListWidget(parent)
{
    setObjectName("shape");
    setAccessibleName(tr("Shape"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setIconSize({ThumbnailSide, ThumbnailSide});
    const QSize place = iconSize().grownBy({4, 4, 4, 4});
    setGridSize(place);
    setMinimumHeight(7 * place.height() / 2);
    const auto add = [this, place](const QString &id, const QString &name) {
        auto *item = new QListWidgetItem(QIcon(new ThumbnailEngine(motifWithId(id))), {}, this);
        item->setData(Qt::UserRole, id);
        item->setData(Qt::AccessibleTextRole, name);
        item->setToolTip(name);
        item->setSizeHint(place);
    };
    for (const OutlineShape &shape : outlineShapes())
        add(toQString(shape.id), toQString(shape.name));
    for (const QString &symbol : lineArt())
        add(symbol, symbolName(symbol));
    select("heart");
}

void ShapeList::select(const QString &id)
{
    setCurrentIndex(
        model()->match(model()->index(0, 0), Qt::UserRole, id, 1, Qt::MatchExactly).value(0));
}

Motif ShapeList::motif() const
{
    return motifWithId(currentItem()->data(Qt::UserRole).toString());
}

QString ShapeList::name() const
{
    return currentItem()->toolTip();
}

} // namespace mazewright
