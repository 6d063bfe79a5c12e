#include "runviews/presentation.h"

#include "runviews/lanegrid.h"

#include <QKeyEvent>
#include <QLabel>
#include <QScreen>
#include <QVBoxLayout>

namespace mazewright {

namespace {

/// In steps a second.
constexpr double FastestByKeys = 100'000;

} // namespace

Presentation::Presentation(Playback &playback, const QString &caption, QWidget *parent)
    : QWidget(parent, Qt::Window)
    , m_playback(playback)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowModality(Qt::WindowModal);
    setWindowTitle(tr("Presentation"));
    setGeometry(parent->screen()->geometry());
    const double typeScale = std::max(1.3, height() / 560.0);
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * typeScale * 1.15);

    auto *heading = new QLabel(caption, this);
    auto *step = new QLabel;
    for (QLabel *label : {heading, step}) {
        label->setFont(large);
        label->setTextFormat(Qt::PlainText);
        label->setAlignment(Qt::AlignCenter);
    }
    heading->setWordWrap(true);
    heading->setHidden(caption.isEmpty());
    step->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    step->setText(tr("Space plays and pauses, the arrows step and set the speed, Home rewinds, and "
                     "Esc leaves."));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(2);
    layout->addWidget(heading);
    layout->addWidget(new LaneGrid(playback, typeScale), 1);
    layout->addWidget(step);

    connect(&playback, &Playback::moved, step, [&playback, step] {
        const bool isTold =
            playback.lanes().size() == 1 && playback.state() != Playback::State::Playing;
        step->setText(tr("Step %L1").arg(playback.position())
                      + (isTold ? "   " + playback.lanes().front()->lastStep() : QString()));
    });
    connect(&playback, &Playback::lanesChanged, this, [this] {
        if (m_playback.lanes().empty())
            close();
    });
}

// Page Up and Page Down are what a presenter's remote control sends.
void Presentation::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Space:
    case Qt::Key_K:
        if (m_playback.state() == Playback::State::Playing)
            m_playback.pause();
        else
            m_playback.play();
        break;
    case Qt::Key_Right:
    case Qt::Key_PageDown:
    case Qt::Key_Period:
        m_playback.stepForward();
        break;
    case Qt::Key_Left:
    case Qt::Key_PageUp:
    case Qt::Key_Comma:
        m_playback.stepBack();
        break;
    case Qt::Key_Up:
        m_playback.setSpeed(std::min(2 * m_playback.speed(), FastestByKeys));
        break;
    case Qt::Key_Down:
        m_playback.setSpeed(std::min(m_playback.speed(), FastestByKeys) / 2);
        break;
    case Qt::Key_Home:
        m_playback.seek(0);
        break;
    case Qt::Key_End:
        m_playback.finish();
        break;
    case Qt::Key_Escape:
    case Qt::Key_F11:
        close();
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace mazewright
