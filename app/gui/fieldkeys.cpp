#include "gui/fieldkeys.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>

namespace mazewright {

FieldKeys::FieldKeys(TabArea &tabs, DocumentManager &documents, QWidget *window)
    : QObject(window)
    , m_tabs(tabs)
    , m_window(window)
{
    const auto endTyping = [this] { m_isTyping = false; };
    connect(qApp, &QApplication::focusChanged, this, endTyping);
    connect(&documents.undoGroup(), &QUndoGroup::indexChanged, this, endTyping);
    connect(&tabs, &TabArea::tabAdded, this, [this](const DocumentTab *tab) {
        for (const QAction *action : tab->findChildren<QAction *>())
            connect(action, &QAction::triggered, this, &FieldKeys::leaveField);
    });
    qApp->installEventFilter(this);
}

bool FieldKeys::eventFilter(QObject *watched, QEvent *event)
{
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        || watched != QApplication::focusWidget() || !isField(QApplication::focusWidget()))
        return false;

    const auto &key = *static_cast<QKeyEvent *>(event);
    if (event->type() == QEvent::ShortcutOverride) {
        if (isForField(key))
            return false;
        // A half-typed number counts for the command that follows.
        if (auto *number = qobject_cast<QAbstractSpinBox *>(watched);
            number && key.key() != Qt::Key_Control)
            number->interpretText();
        event->ignore();
        return true;
    }
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)
        QMetaObject::invokeMethod(this, &FieldKeys::leaveField, Qt::QueuedConnection);
    else if (!key.text().isEmpty())
        m_isTyping = true;
    return false;
}

bool FieldKeys::isField(const QWidget *widget) const
{
    const bool takesText = qobject_cast<const QLineEdit *>(widget)
                           || qobject_cast<const QAbstractSpinBox *>(widget)
                           || qobject_cast<const QComboBox *>(widget);
    const QWidget *top = takesText ? widget->window() : nullptr;
    return top == m_window || (qobject_cast<const QDockWidget *>(top) && top->parent() == m_window);
}

bool FieldKeys::isForField(const QKeyEvent &key) const
{
    if (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo))
        return m_isTyping;
    // AltGr comes as Ctrl and Alt on some systems, and types a character.
    return !key.modifiers().testFlag(Qt::ControlModifier)
           || key.modifiers().testFlag(Qt::AltModifier)
           || std::ranges::any_of(
               std::array{QKeySequence::Cut, QKeySequence::Copy, QKeySequence::Paste,
                          QKeySequence::SelectAll},
               [&key](QKeySequence::StandardKey use) { return key.matches(use); });
}

void FieldKeys::leaveField() const
{
    DocumentTab *tab = m_tabs.currentTab();
    const bool isInField = isField(QApplication::focusWidget());
    // Just after a command's dialog has closed, nothing has the focus yet.
    if (!tab || (!isInField && !isField(m_window->focusWidget())))
        return;
    if (isInField)
        tab->activateWindow();
    tab->setFocus();
}

} // namespace mazewright
