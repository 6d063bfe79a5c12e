#include "forms/colourbutton.h"

#include <QColorDialog>
#include <QPainter>

namespace mazewright {

ColourButton::ColourButton(const QString &name)
{
    setText(name);
    setToolTip(name);
    setIconSize({28, 14});
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QToolButton::clicked, this, [this, name] {
        if (const QColor colour = QColorDialog::getColor(m_colour, window(), name);
            colour.isValid())
            emit chosen(colour.rgb());
    });
}

void ColourButton::setColour(const QColor &colour)
{
    m_colour = colour;
    QPixmap swatch(56, 28);
    swatch.fill(Qt::gray);
    QPainter(&swatch).fillRect(swatch.rect().adjusted(2, 2, -2, -2), colour);
    setIcon(swatch);
}

} // namespace mazewright
