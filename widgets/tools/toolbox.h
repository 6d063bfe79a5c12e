#pragma once

#include "mazeview.h"
#include "tool.h"
#include "workbench.h"

#include <QActionGroup>

namespace mazewright {

/// Holds the tools and the choice among them, and hands the pointer of any view to the chosen one.
class ToolBox : public QObject
{
    Q_OBJECT

public:
    explicit ToolBox(Workbench &bench, QObject *parent = nullptr);

    /// One for each row of the tool catalogue, named by its id.
    QList<QAction *> actions() const { return m_actions.actions(); }
    QString hint() const;

    /// Lets the view edit the document.
    void attach(MazeView *view);

signals:
    void toolChanged();
    /// The cell under the pointer and what is known of it; empty when there is none.
    void hovered(const QString &description);
    void message(const QString &text);

private:
    Tool &tool() const { return *m_tools[m_current]; }
    void select(std::size_t index);
    void followGrid();
    void press(MazeView *view, const Pointer &pointer);
    void move(MazeView *view, const Pointer &pointer);
    void release(MazeView *view, const Pointer &pointer);
    void escape(MazeView *view);
    void showMenu(MazeView *view, Point at, const QPoint &onScreen);
    void use(void (Tool::*step)(const Pointer &), const Pointer &pointer);

    Workbench &m_bench;
    QActionGroup m_actions{this};
    std::vector<std::unique_ptr<Tool>> m_tools;
    std::size_t m_current = 0;
    GridSpec m_spec;
    bool m_isPressed = false;
};

} // namespace mazewright
