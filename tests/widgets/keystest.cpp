#include "editor.h"
#include "support/suite.h"

#include <QApplication>
#include <QDialog>
#include <QEvent>
#include <QKeyCombination>
#include <QKeyEvent>
#include <QLineEdit>

namespace mazewright {

class KeysTest : public QObject
{
    Q_OBJECT

    const Maze m_maze = generate(Grid::create({"square", 8, 6}), {});

    static void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        QApplication::processEvents();
    }

private slots:
    void undoInAFieldTakesBackWhatHappenedLast()
    {
        const Editor editor(m_maze);
        editor.type("columns", "12");
        editor.trigger("resize");
        QCOMPARE(editor.maze().grid().columns(), 12);
        key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.maze() == m_maze);

        editor.click({3, 2.5});
        editor.type("seed", "77");
        key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.find<QLineEdit>("seed").text() != "77");
        QCOMPARE(editor.undoSteps(), 1);

        editor.type("documentTitle", "Mine");
        key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.undoSteps(), 1);
        QCOMPARE(editor.bench().document.title(), "");
    }

    void noFieldTakesACommandWithCtrl()
    {
        const Editor editor(m_maze);
        const QList<QKeySequence> ofFields{QKeySequence::Cut, QKeySequence::Copy,
                                           QKeySequence::Paste, QKeySequence::SelectAll};
        for (const char *field : {"columns", "seed", "documentTitle"}) {
            for (const QAction *action : editor.window.findChildren<QAction *>()) {
                const QKeyCombination keys = action->shortcut()[0];
                if (!keys.keyboardModifiers().testFlag(Qt::ControlModifier)
                    || ofFields.contains(action->shortcut()))
                    continue;
                editor.find<QWidget>(field).setFocus();
                QKeyEvent offer(QEvent::ShortcutOverride, keys.key(), keys.keyboardModifiers());
                QApplication::sendEvent(QApplication::focusWidget(), &offer);
                QVERIFY2(!offer.isAccepted(), qPrintable(action->objectName()));
            }
        }
    }

    void enterOrACommandHandsTheKeysBackToTheMaze()
    {
        for (const bool pressesEnter : {true, false}) {
            const Editor editor(m_maze);
            editor.bench().playback.setSpeed(Playback::SlowestSpeed);
            editor.type("documentTitle", "Mine");
            if (pressesEnter) {
                key(Qt::Key_Return);
                QCOMPARE(QApplication::focusWidget(), &editor.view());
            }
            key(Qt::Key_F6);
            key(Qt::Key_K);
            QVERIFY(editor.bench().playback.state() == Playback::State::Paused);
            QCOMPARE(editor.bench().document.title(), "Mine");
        }
    }

    void soDoesACommandWhoseDialogIsCancelled()
    {
        Editor editor(m_maze);
        editor.type("columns", "30");
        editor.answer([](QDialog &dialog) {
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            dialog.reject();
        });
        key(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(editor.waitForAnswers());
        QCOMPARE(editor.window.focusWidget(), &editor.view());
    }
};

MAZEWRIGHT_SUITE(KeysTest)

} // namespace mazewright

#include "keystest.moc"
