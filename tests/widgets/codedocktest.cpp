#include "docks/tilepicture.h"
#include "editor.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDockWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace mazewright {

class CodeDockTest : public QObject
{
    Q_OBJECT

    const Maze m_room{Grid::create({"square", 2, 1}), Maze::Fill::Empty};

    static QString code(const Editor &editor)
    {
        return editor.find<QPlainTextEdit>("codeText").toPlainText();
    }

private slots:
    void theArrayAndItsPictureFollowEditsAndAreCopied()
    {
        Editor editor(m_room);
        QVERIFY(!editor.find<QDockWidget>("codeDock").isVisible());
        editor.trigger("showCode");
        QTRY_COMPARE(code(editor),
                     "var grid1 = [\n  [1,1,1,1,1],\n  [1,0,0,0,1],\n  [1,1,1,1,1]\n];\n");

        editor.click({1, 0.5});
        QTRY_VERIFY(code(editor).contains("[1,0,1,0,1]"));
        const QImage &picture = editor.find<TilePicture>("codePicture").tiles();
        QCOMPARE(picture.size(), QSize(5, 3));
        QCOMPARE(picture.pixelColor(2, 1), Qt::black);
        QCOMPARE(picture.pixelColor(3, 1), Qt::white);

        editor.find<QPushButton>("copyCode").click();
        QTRY_COMPARE(QApplication::clipboard()->text(), code(editor));
    }

    void everyOptionShowsInTheCode()
    {
        Maze maze = m_room;
        maze.setOpen({0, West}, true);
        Editor editor(maze);
        editor.answer(
            [](QDialog &dialog) { Editor::findIn<QPushButton>(dialog, "showAsCode").click(); });
        editor.trigger("export");
        editor.choose("language", "c");
        editor.type("variable", "level");
        editor.find<QSpinBox>("wallValue").setValue(7);
        editor.find<QSpinBox>("corridorWidth").setValue(2);
        editor.find<QCheckBox>("keepOpenings").click();
        QTRY_VERIFY(
            code(editor).contains("level[4][7] = {\n    {7,7,7,7,7,7,7},\n    {0,0,0,0,0,0,7},"));

        editor.type("variable", "x;y");
        QTRY_VERIFY(!editor.find<QPushButton>("copyCode").isEnabled());
        VERIFY_CONTAINS(editor.find<QPlainTextEdit>("codeText").placeholderText(),
                        "variable's name");
    }

    void otherGridsAreRefusedWithTheReason()
    {
        const Editor editor(generate(Grid::create({"hex", 3, 3}), {}));
        editor.trigger("showCode");
        QTRY_VERIFY(
            editor.find<QPlainTextEdit>("codeText").placeholderText().contains("only square"));
    }
};

MAZEWRIGHT_SUITE(CodeDockTest)

} // namespace mazewright

#include "codedocktest.moc"
