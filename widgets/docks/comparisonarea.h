#pragma once

#include "tools/toolbox.h"

#include <QDockWidget>
#include <QHideEvent>
#include <QMainWindow>
#include <QResizeEvent>
#include <QShowEvent>

namespace mazewright {

class ProgramLane;

/// A docked view for each solver of a comparison, with zoom and pan linked. It is a main window of
/// its own, with nothing in the middle, so that the views can be rearranged among themselves.
class ComparisonArea : public QMainWindow
{
    Q_OBJECT

public:
    ComparisonArea(Workbench &bench, ToolBox &tools, QWidget *parent = nullptr);

    /// Any of the linked views, or null if there is no comparison.
    MazeView *firstView() const;

    /// Fills in where the views are and what they show, and puts them back there.
    void storeViews(Comparison &comparison) const;
    void restoreViews(const Comparison &comparison);

public slots:
    /// Docks every view, all of one size, in as many columns as show the maze largest.
    void tileEvenly();

signals:
    void zoomChanged();

protected:
    void resizeEvent(QResizeEvent *event) override;
    /// Floating views come and go with their tab.
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    /// Notices a drag of the line between two views.
    bool event(QEvent *event) override;

private:
    struct Pane
    {
        const SolverLane *lane;
        QDockWidget *dock;
        MazeView *view;
    };

    void followLanes();
    Pane createPane(SolverLane *lane);
    QWidget *withLog(MazeView *view, ProgramLane &lane);
    std::vector<QDockWidget *> dockedViews() const;
    void tileDockedViews();
    int columnCount() const;
    void evenOutSizes();

    Workbench &m_bench;
    ToolBox &m_tools;
    std::vector<Pane> m_panes;
    /// Of the even tiling; 0 once the user has moved a view.
    int m_columns = 0;
};

} // namespace mazewright
