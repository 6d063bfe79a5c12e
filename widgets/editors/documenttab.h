#pragma once

#include "documents/document.h"
#include "forms/actions.h"

#include <QHash>
#include <QWidget>

class QMenu;
class QToolBar;

namespace mazewright {

/// The window's own actions, which a tab places among its menus and buttons.
struct SharedActions
{
    QAction *open;
    QAction *save;
    QAction *saveAs;
    QAction *pasteAsNew;
    QAction *undo;
    QAction *redo;
    QAction *newBook;
    QAction *preferences;
    /// For a View menu.
    ActionGroups docks;
};

/// Which of the window's docks are out.
enum class Arrangement { None, Design, Page, Compare, Book };

/// One document's page in the window. It also owns the panels, menus and buttons that work on the
/// document, and lends them to the window for as long as it is the current tab.
class DocumentTab : public QWidget
{
    Q_OBJECT

public:
    struct Parts
    {
        /// By the object name of their dock.
        QHash<QString, QWidget *> panels;
        ActionGroups fileMenu;
        /// Those that follow the File menu.
        QList<QMenu *> menus;
        /// What follows Undo and Redo in the tool bar, and which of that shows its text.
        ActionGroups toolBar;
        QList<QAction *> labelled;
        /// Either may be null.
        QToolBar *bottomBar = nullptr;
        QWidget *status = nullptr;
        /// What F1 opens.
        QString manualPage;
    };

    Document &document() const { return m_document; }
    const Parts &parts() const { return m_parts; }
    virtual Arrangement arrangement() const = 0;
    virtual bool needsBottomBar() const { return false; }
    /// A panel behind another counts as visible to Qt, so the window has to say.
    virtual void setPanelOnShow(const QString & /*dock*/, bool /*isOnShow*/) {}

signals:
    /// Also when the need for the bottom bar has.
    void arrangementChanged();
    void panelRequested(const QString &dock);
    /// For the status bar. An empty one clears it.
    void message(const QString &text);
    /// By an export.
    void fileWritten(const QString &path);

protected:
    explicit DocumentTab(Document &document);

    /// Takes ownership of the panels, the bar and the status.
    void setParts(Parts parts);
    QMenu *newMenu(const QString &title, const ActionGroups &groups);
    /// For the destructor of a subclass whose members the children refer to.
    void deleteChildren();

private:
    Document &m_document;
    Parts m_parts;
};

} // namespace mazewright
