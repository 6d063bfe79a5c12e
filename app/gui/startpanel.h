#pragma once

#include <QWidget>

class QToolButton;

namespace mazewright {

/// A few thumbnails to start from, until the user has chosen something or put them away.
class StartPanel : public QWidget
{
    Q_OBJECT

public:
    enum class Job { Draw, Picture, Worksheet, Book, Race };

    StartPanel();

    /// With nothing open, it is all that the window has.
    void setAlone(bool isAlone);

signals:
    void chosen(mazewright::StartPanel::Job job);

private:
    QToolButton *m_close;
};

} // namespace mazewright
