#pragma once

#include "forms/picturechooser.h"

namespace mazewright {

/// The rows of a form that choose a motif, and how the maze takes it on.
class OutlineChooser : public QObject
{
    Q_OBJECT

public:
    explicit OutlineChooser(QFormLayout *form);

    PictureChooser &picture() const { return *m_picture; }
    Shaping::Kind kind() const;
    /// Whole cells are then the only choice, for this reason. An empty one lifts that.
    void limitToWholeCells(const QString &reason);
    /// Makes the outline, on any thread. The function throws Error or Cancelled.
    std::function<Outline(const Progress &)> maker(std::vector<Point> toggles = {}) const;

signals:
    void edited();

private:
    void followKind();

    PictureChooser *m_picture;
    QComboBox *m_border;
    /// What it showed before it was limited.
    int m_borderBefore = 0;
};

} // namespace mazewright
