#include "runviews/playbackbar.h"

#include "forms/controls.h"

#include <QLabel>
#include <QSlider>

namespace mazewright {
namespace {

constexpr std::array Speeds{Playback::SlowestSpeed,
                            2.0,
                            4.0,
                            8.0,
                            15.0,
                            30.0,
                            60.0,
                            120.0,
                            250.0,
                            500.0,
                            1e3,
                            2e3,
                            5e3,
                            1e4,
                            3e4,
                            1e5,
                            3e5,
                            Playback::FullSpeed};

} // namespace

PlaybackBar::PlaybackBar(Playback &playback, QWidget *parent)
    : QToolBar(tr("Playback"), parent)
    , m_playback(playback)
    , m_timeline(new QSlider(Qt::Horizontal))
    , m_position(new QLabel)
    , m_speed(new QSlider(Qt::Horizontal))
    , m_speedText(new QLabel)
{
    setObjectName("playbackBar");
    m_back = addTransport("step-back", tr("Step &Back"), Qt::Key_Comma, &Playback::stepBack);
    m_play = addTransport("play", tr("&Play"), Qt::Key_K, nullptr);
    m_forward =
        addTransport("step-forward", tr("Step &Forward"), Qt::Key_Period, &Playback::stepForward);
    m_finish =
        addTransport("finish", tr("Finish at &Once"), Qt::CTRL | Qt::Key_Return, &Playback::finish);
    m_stop = addTransport("stop", tr("S&top"), Qt::CTRL | Qt::Key_Period, &Playback::stop);
    connect(m_play, &QAction::triggered, this, &PlaybackBar::togglePlaying);

    m_timeline->setObjectName("timeline");
    m_timeline->setAccessibleName(tr("Timeline"));
    m_timeline->setToolTip(tr("Drag to go to any step so far"));
    m_position->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Step %L1").arg(8'888'888)));
    m_speed->setObjectName("speed");
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setRange(0, int(Speeds.size()) - 1);
    m_speed->setPageStep(2);
    m_speed->setFixedWidth(130);
    m_speedText->setMinimumWidth(
        fontMetrics().horizontalAdvance(tr("%Ln step(s)/s", nullptr, 888'888)));
    addWidget(m_timeline);
    addWidget(m_position);
    addSeparator();
    addWidget(new QLabel(tr("Speed")));
    addWidget(m_speed);
    addWidget(m_speedText);

    connect(m_timeline, &QSlider::sliderPressed, &playback, &Playback::pause);
    connect(m_timeline, &QSlider::valueChanged, this,
            [this](int notch) { m_playback.seek(notch * m_stepsPerNotch); });
    connect(m_speed, &QSlider::valueChanged, this,
            [this](int index) { m_playback.setSpeed(Speeds[index]); });
    connect(&playback, &Playback::stateChanged, this, &PlaybackBar::showState);
    connect(&playback, &Playback::moved, this, &PlaybackBar::showPosition);
    connect(&playback, &Playback::speedChanged, this, &PlaybackBar::showSpeed);
    showState();
    showSpeed();
}

QAction *PlaybackBar::addTransport(const QString &name, const QString &text,
                                   const QKeySequence &key, void (Playback::*slot)())
{
    QAction *action = addAction(appIcon(name), text);
    action->setObjectName(name);
    action->setShortcut(key);
    if (slot)
        connect(action, &QAction::triggered, &m_playback, slot);
    m_transport.append(action);
    return action;
}

void PlaybackBar::setExpectsRun(bool expectsRun)
{
    m_expectsRun = expectsRun;
    showState();
}

bool PlaybackBar::hasRun() const
{
    return m_playback.state() != Playback::State::Idle || m_expectsRun;
}

void PlaybackBar::togglePlaying()
{
    if (m_playback.state() == Playback::State::Playing
        || m_playback.state() == Playback::State::Finishing)
        m_playback.pause();
    else
        m_playback.play();
}

void PlaybackBar::showState()
{
    const Playback::State state = m_playback.state();
    const bool isMoving = state == Playback::State::Playing || state == Playback::State::Finishing;
    m_play->setText(isMoving ? tr("&Pause") : tr("&Play"));
    m_play->setIcon(appIcon(isMoving ? "pause" : "play"));
    for (QAction *action : std::as_const(m_transport)) {
        const bool needsMore = action == m_forward || action == m_finish;
        action->setEnabled(state != Playback::State::Idle
                           && (!needsMore || state != Playback::State::Finished));
    }
    m_stop->setEnabled(hasRun());
    m_stop->setToolTip(m_playback.keepsLanes() ? tr("Stop, and go back to the start") : QString());
    m_timeline->setEnabled(state != Playback::State::Idle);
    showPosition();
}

void PlaybackBar::showPosition()
{
    const bool isIdle = m_playback.state() == Playback::State::Idle;
    m_position->setText(isIdle ? QString() : tr("Step %L1").arg(m_playback.position()));
    m_back->setEnabled(m_playback.position() > m_playback.earliest());
    if (m_timeline->isSliderDown())
        return;
    const QSignalBlocker blocker(m_timeline);
    m_stepsPerNotch = m_playback.furthest() / std::numeric_limits<int>::max() + 1;
    m_timeline->setRange(int(m_playback.earliest() / m_stepsPerNotch),
                         int(m_playback.furthest() / m_stepsPerNotch));
    m_timeline->setPageStep(std::max(1, m_timeline->maximum() / 10));
    m_timeline->setValue(int(m_playback.position() / m_stepsPerNotch));
}

void PlaybackBar::showSpeed()
{
    const double speed = m_playback.speed();
    const QSignalBlocker blocker(m_speed);
    m_speed->setValue(int(std::ranges::lower_bound(Speeds, speed) - Speeds.begin()));
    if (speed == Playback::FullSpeed)
        m_speedText->setText(tr("Full speed"));
    else
        m_speedText->setText(tr("%Ln step(s)/s", nullptr, qRound(speed)));
}

} // namespace mazewright
