#include "forms/outlinechooser.h"

#include "forms/controls.h"

#include <QFormLayout>

namespace mazewright {

OutlineChooser::OutlineChooser(QFormLayout *form)
    : QObject(form)
    , m_picture(new PictureChooser(form))
    , m_border(newComboBox("border"))
{
    // In the order of Shaping::Kind.
    m_border->addItems({tr("Whole cells"), tr("The shape's own curve"), tr("The drawing's lines")});
    m_border->setCurrentIndex(int(Shaping::Kind::Fitted));
    form->addRow(tr("Border"), m_border);

    connect(m_picture, &PictureChooser::chosen, this, [this] {
        if (m_border->currentIndex() == int(Shaping::Kind::WholeCells))
            return;
        const QSignalBlocker blocker(this);
        const bool keepsLines = m_picture->isDrawing() && !m_picture->options().invert;
        m_border->setCurrentIndex(int(keepsLines ? Shaping::Kind::Drawing : Shaping::Kind::Fitted));
    });
    connect(m_picture, &PictureChooser::edited, this, &OutlineChooser::edited);
    connect(m_border, &QComboBox::currentIndexChanged, this, [this] {
        followKind();
        emit edited();
    });
    followKind();
}

Shaping::Kind OutlineChooser::kind() const
{
    return Shaping::Kind(m_border->currentIndex());
}

void OutlineChooser::limitToWholeCells(const QString &reason)
{
    if (m_border->isEnabled() != reason.isEmpty()) {
        const QSignalBlocker blocker(m_border);
        const int shown = reason.isEmpty() ? m_borderBefore : int(Shaping::Kind::WholeCells);
        m_borderBefore = m_border->currentIndex();
        m_border->setCurrentIndex(shown);
    }
    setObstacle(m_border, reason);
    followKind();
}

std::function<Outline(const Progress &)> OutlineChooser::maker(std::vector<Point> toggles) const
{
    return [motif = m_picture->motif(),
            shaping = Shaping{kind(), m_picture->options(), std::move(toggles)}](
               const Progress &progress) { return outlineOf(motif(), shaping, progress); };
}

void OutlineChooser::followKind()
{
    m_picture->setInvertObstacle(kind() == Shaping::Kind::Drawing
                                     ? tr("For a maze around the drawing, choose another border")
                                     : QString());
}

} // namespace mazewright
