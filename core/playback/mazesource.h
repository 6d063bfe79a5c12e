#pragma once

#include "drawing/figure.h"
#include "maze/changeset.h"
#include "playback/markup.h"

#include <QObject>

namespace mazewright {

/// What a scene shows. A scene holds one connection to it, however many cells there are.
class MazeSource : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Refers to the source's own state, so it must not be kept past the next signal.
    virtual Figure figure() const = 0;
    /// The same holds for this. It is always of the figure's cells.
    virtual Markup markup() const { return {}; }

signals:
    /// Once per tick or stroke. When the grid or the look is new, it says "everything".
    void changed(const mazewright::ChangeSet &cells);
    void markupChanged();
};

} // namespace mazewright
