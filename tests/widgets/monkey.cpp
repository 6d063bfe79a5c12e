#include "monkey.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QEvent>
#include <QMouseEvent>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTest>

namespace mazewright {

void Monkey::act()
{
    const int choice = below(100);
    if (choice < 40)
        drag();
    else if (choice < 55)
        pressKey();
    else if (choice < 82)
        triggerAction();
    else if (choice < 88)
        m_editor.find<QAction>(below(3) == 0 ? "redo" : "undo").trigger();
    else if (choice < 96)
        changeField();
    else
        moveDock();
    QApplication::processEvents();
}

void Monkey::drag()
{
    if (m_editor.views().isEmpty())
        return;
    // A view of a comparison may go in the middle of the drag.
    const QPointer<QWidget> viewport = anyOf(m_editor.views())->viewport();
    const auto anyPoint = [this, size = viewport->size()] {
        return QPoint(below(size.width() + 1), below(size.height() + 1));
    };
    const Qt::MouseButton button = below(10) == 0 ? Qt::MiddleButton : Qt::LeftButton;
    const Qt::KeyboardModifiers modifiers = anyModifier();
    QPoint at = anyPoint();
    const auto send = [&](QEvent::Type type, Qt::MouseButton changed, Qt::MouseButton held) {
        QMouseEvent event(type, at, at, changed, held, modifiers);
        if (viewport)
            QApplication::sendEvent(viewport, &event);
    };
    send(QEvent::MouseButtonPress, button, button);
    for (int moves = below(4); moves > 0; --moves) {
        at = (at + anyPoint()) / 2;
        send(QEvent::MouseMove, Qt::NoButton, button);
        // Nothing stops a user from pressing keys in the middle of a drag.
        if (below(12) == 0)
            m_editor.find<QAction>(anyOf<QString>({"undo", "redo", "generate", "pen"})).trigger();
    }
    send(QEvent::MouseButtonRelease, button, Qt::NoButton);
}

void Monkey::pressKey()
{
    if (m_editor.views().isEmpty())
        return;
    const auto key = anyOf<Qt::Key>({Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down,
                                     Qt::Key_Return, Qt::Key_Escape, Qt::Key_Space, Qt::Key_End});
    QTest::keyClick(anyOf(m_editor.views()), key, anyModifier());
}

void Monkey::triggerAction()
{
    // These would leave the tab, touch files or open other windows.
    static const QRegularExpression leaves(
        "^$|^(sample-|preset-|export|qt_)|^(new|open|import|paste.*|save.*|print|quit|manual|"
        "survey|present|copyPicture|recover|.*Tab|backToBook)$");
    QList<QAction *> actions = inForeground<QAction>();
    actions.removeIf([](const QAction *action) { return action->objectName().contains(leaves); });
    QAction *action = anyOf(actions);
    action->trigger();
    if (action->objectName() == "copy" && action->isEnabled())
        m_editor.find<QAction>("paste").trigger();
    if (below(3) == 0)
        m_editor.find<QAction>("finish").trigger();
}

void Monkey::changeField()
{
    if (below(4) == 0) {
        const auto name = anyOf<QString>({"columns", "rows", "braid", "weave"});
        m_editor.find<QSpinBox>(name).setValue(below(16));
        return;
    }
    QComboBox *box = anyOf(inForeground<QComboBox>());
    // A level picks sizes that would only make the test slow.
    if (box->isEnabled() && box->objectName() != "level")
        QTest::keyClick(box, anyOf<Qt::Key>({Qt::Key_Up, Qt::Key_Down, Qt::Key_Home}));
}

void Monkey::moveDock()
{
    QList<QDockWidget *> docks = inForeground<QDockWidget>();
    docks.removeIf([](const QDockWidget *dock) { return !dock->widget(); });
    QDockWidget *dock = anyOf(docks);
    if (const int choice = below(3); choice == 0)
        dock->toggleViewAction()->trigger();
    else if (choice == 1)
        dock->setFloating(!dock->isFloating());
    else
        dock->raise();
}

Qt::KeyboardModifiers Monkey::anyModifier()
{
    return anyOf<Qt::KeyboardModifiers>({{}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier});
}

} // namespace mazewright
