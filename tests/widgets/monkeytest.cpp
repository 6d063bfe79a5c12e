#include "base/random.h"
#include "editor.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QMenu>
#include <QSpinBox>

namespace mazewright {
namespace {

/// Uses the real window at random. The seed fixes what it does, though not how far a run has got.
class Monkey
{
public:
    Monkey(Editor &editor, std::uint64_t seed)
        : m_editor(editor)
        , m_random(seed)
    {}

    void act()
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

private:
    int below(qsizetype count) { return int(m_random.below(std::uint32_t(count))); }

    template <class Item>
    Item anyOf(const QList<Item> &items)
    {
        return items[below(items.size())];
    }

    Qt::KeyboardModifiers anyModifier()
    {
        return anyOf<Qt::KeyboardModifiers>({{}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier});
    }

    void drag()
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
                m_editor.find<QAction>(anyOf<QString>({"undo", "redo", "generate", "pen"}))
                    .trigger();
        }
        send(QEvent::MouseButtonRelease, button, Qt::NoButton);
    }

    void pressKey()
    {
        if (m_editor.views().isEmpty())
            return;
        const auto key =
            anyOf<Qt::Key>({Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Return,
                            Qt::Key_Escape, Qt::Key_Space, Qt::Key_End});
        QTest::keyClick(anyOf(m_editor.views()), key, anyModifier());
    }

    void triggerAction()
    {
        // These would replace the document and its history, or open other windows.
        static const QRegularExpression leaves(
            "^$|^(sample-|preset-|export|qt_)|^(new|open|import|paste.*|save.*|print|quit|manual|"
            "survey|copyPicture|recover)$");
        QList<QAction *> actions = m_editor.window.findChildren<QAction *>();
        actions.removeIf(
            [](const QAction *action) { return action->objectName().contains(leaves); });
        QAction *action = anyOf(actions);
        action->trigger();
        if (action->objectName() == "copy" && action->isEnabled())
            m_editor.find<QAction>("paste").trigger();
        if (below(3) == 0)
            m_editor.find<QAction>("finish").trigger();
    }

    void changeField()
    {
        if (below(4) == 0) {
            const auto name = anyOf<QString>({"columns", "rows", "braid", "weave"});
            m_editor.find<QSpinBox>(name).setValue(below(16));
            return;
        }
        QComboBox *box = anyOf(m_editor.window.findChildren<QComboBox *>());
        // A level picks sizes that would only make the test slow.
        if (box->isEnabled() && box->objectName() != "level")
            QTest::keyClick(box, anyOf<Qt::Key>({Qt::Key_Up, Qt::Key_Down, Qt::Key_Home}));
    }

    void moveDock()
    {
        QDockWidget *dock = anyOf(m_editor.window.findChildren<QDockWidget *>());
        if (const int choice = below(3); choice == 0)
            dock->toggleViewAction()->trigger();
        else if (choice == 1)
            dock->setFloating(!dock->isFloating());
        else
            dock->raise();
    }

    Editor &m_editor;
    Random m_random;
};

} // namespace

class MonkeyTest : public QObject
{
    Q_OBJECT

private slots:
    void undoingEverythingRestoresTheFirstMaze_data()
    {
        QTest::addColumn<QString>("grid");
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariableIntValue("MAZEWRIGHT_MONKEY_SEED");
        QTest::newRow("square") << "square" << first;
        QTest::newRow("blocks") << "blocks" << first + 1;
        QTest::newRow("hex") << "hex" << first + 2;
    }

    void undoingEverythingRestoresTheFirstMaze()
    {
        QFETCH(const QString, grid);
        QFETCH(const int, seed);
        Editor editor(generate(Grid::create({grid.toStdString(), 11, 9}), {}));
        const Puzzle first = editor.bench.document.puzzle();
        editor.answerAll([](QDialog &dialog) {
            // The solvers' dialog is the way into a comparison.
            if (dialog.windowTitle().startsWith("Compare"))
                dialog.accept();
            else
                dialog.reject();
        });
        Monkey monkey(editor, seed);
        for (int event = 0; event < 1000; ++event)
            monkey.act();

        QTRY_VERIFY_WITH_TIMEOUT(!editor.bench.generation.isBusy(), 120'000);
        editor.bench.playback.stop();
        QUndoStack &history = editor.bench.document.undoStack();
        const int steps = history.index();
        const Puzzle last = editor.bench.document.puzzle();
        QVERIFY(steps > 20);
        history.setIndex(0);
        QVERIFY(editor.bench.document.puzzle() == first);
        history.setIndex(steps);
        QVERIFY(editor.bench.document.puzzle() == last);
    }
};

MAZEWRIGHT_SUITE(MonkeyTest)

} // namespace mazewright

#include "monkeytest.moc"
