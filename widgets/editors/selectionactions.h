#pragma once

#include "workbench/workbench.h"

class QAction;
class QWidget;

namespace mazewright {

/// Selecting, the clipboard, and all that can be done to selected cells.
class SelectionActions : public QObject
{
    Q_OBJECT

public:
    SelectionActions(Workbench &bench, QWidget *window);

    QAction *const cut;
    QAction *const copy;
    QAction *const paste;
    QAction *const selectAll;
    QAction *const selectNone;
    QAction *const invert;
    QAction *const regenerate;
    QAction *const clearToRoom;
    QAction *const lock;
    QAction *const unlock;
    QAction *const flipLeftRight;
    QAction *const flipTopBottom;
    QAction *const rotateLeft;
    QAction *const rotateRight;

signals:
    /// Paste was asked for, but the clipboard holds no copied cells.
    void otherPasteRequested();

private:
    void on(QAction *action, std::function<void()> work);
    bool copyCells() const;
    void pasteCells();
    void followSelection() const;

    Workbench &m_bench;
    QWidget *m_window;
};

} // namespace mazewright
