#pragma once

#include "documents/mazepagesource.h"
#include "tools/toolbox.h"

#include <QStackedWidget>

namespace mazewright {

class ComparisonArea;
class PageEditor;

/// The middle of the window: the editor's view, or in its place the page or the views of a
/// comparison.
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

    /// Checked while the page is on show. A tool or a solver leads back from it.
    QAction *const page;

    /// For every view, also those of comparisons to come.
    void setGuides(Guides guides);

    MazeView &activeView() const;
    double zoom() const;
    ComparisonArea &comparison() const { return *m_comparison; }

signals:
    void zoomChanged();
    void pointerLeft();
    void message(const QString &text);
    /// Once, when the page is first shown.
    void pageOpened(mazewright::MazePageSource &source);

protected:
    void leaveEvent(QEvent * /*event*/) override { emit pointerLeft(); }

private:
    void connectZoom();
    void connectPage(ToolBox &tools);
    void showCurrent();

    Workbench &m_bench;
    MazeView *m_editorView;
    ComparisonArea *m_comparison;
    PageEditor *m_pageEditor = nullptr;
};

} // namespace mazewright
