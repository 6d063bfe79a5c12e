#pragma once

#include "playback/playback.h"

#include <QWidget>

namespace mazewright {

/// The lanes on the whole screen, in large type. It deletes itself when Esc closes it, or when the
/// lanes are gone.
class Presentation : public QWidget
{
    Q_OBJECT

public:
    Presentation(Playback &playback, const QString &caption, QWidget *parent);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    Playback &m_playback;
};

} // namespace mazewright
