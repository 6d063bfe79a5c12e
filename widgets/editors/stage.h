#pragma once

#include "tools/toolbox.h"

#include <QStackedWidget>

namespace mazewright {

class ComparisonArea;

/// The middle of the window: the editor's view, or the views of a comparison in its place.
class Stage : public QStackedWidget
{
    Q_OBJECT

public:
    Stage(Workbench &bench, ToolBox &tools, QWidget *parent = nullptr);

    /// They act on whichever views are on show.
    QAction *const zoomIn;
    QAction *const zoomOut;
    QAction *const resetZoom;
    QAction *const fit;

    /// For every view, also those of comparisons to come.
    void setGuides(Guides guides);

    MazeView &activeView() const;
    ComparisonArea &comparison() const { return *m_comparison; }

signals:
    void zoomChanged();

private:
    MazeView *m_editorView;
    ComparisonArea *m_comparison;
};

} // namespace mazewright
