#pragma once

#include "canvas/mazeview.h"
#include "tools/tool.h"
#include "workbench/workbench.h"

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
    QList<QList<QAction *>> groups() const;
    QAction *action(std::string_view id) const;
    QString hint() const;
    /// What a right click on the selection offers.
    void setSelectionMenu(const QList<QList<QAction *>> &groups) { m_selectionMenu = groups; }

    /// Lets the view edit the document.
    void attach(MazeView *view);

signals:
    void toolChanged();
    /// The cell under the pointer and what is known of it; empty when there is none.
    void hovered(const QString &description);
    void message(const QString &text);

protected:
    /// Takes a view's keys: the arrows move a pointer, and Enter is its button.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Tool &tool() const { return *m_tools[m_current]; }
    void select(std::size_t index);
    void followGrid();
    void followSelection();
    bool handleKey(MazeView *view, const QKeyEvent &event);
    void showPreview();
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
    /// Where the mouse or the keys last put the pointer; the view is null once it has left.
    QPointer<MazeView> m_view;
    Pointer m_pointer;
    bool m_isKeyPointer = false;
    QList<QList<QAction *>> m_selectionMenu;
};

} // namespace mazewright
