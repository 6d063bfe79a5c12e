#pragma once

#include "documents/documentmanager.h"
#include "gui/tabarea.h"

#include <QEvent>

class QKeyEvent;
class QWidget;

namespace mazewright {

/// Keeps a window's text and number fields from taking keys that are meant for the document.
///
/// A field keeps typing, moving and the clipboard, and Undo until the document next changes. Every
/// other key with Ctrl is the window's. Enter and the tab's commands end the typing, and hand the
/// keyboard back to the tab, where letters pick tools.
class FieldKeys : public QObject
{
    Q_OBJECT

public:
    FieldKeys(TabArea &tabs, DocumentManager &documents, QWidget *window);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool isField(const QWidget *widget) const;
    bool isForField(const QKeyEvent &key) const;
    void leaveField() const;

    TabArea &m_tabs;
    QWidget *m_window;
    /// The newest change of all is typing in the field that has the focus.
    bool m_isTyping = false;
};

} // namespace mazewright
