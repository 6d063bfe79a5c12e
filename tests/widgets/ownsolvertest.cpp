#include "dialogs/gradingdialog.h"
#include "editor.h"
#include "formats/format.h"
#include "playback/programlane.h"
#include "programs/knownprograms.h"
#include "reshape/contest.h"
#include "support/suite.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>

namespace mazewright {

class OwnSolverTest : public QObject
{
    Q_OBJECT

    const Maze m_maze =
        generate(Grid::create({"square", 12, 9}), {.generator = "kruskal", .braid = 90});

    static const ProgramLane &programOf(const Editor &editor)
    {
        return *qobject_cast<const ProgramLane *>(editor.bench().race.lanes().front());
    }

    static bool hasRun(const Editor &editor) { return programOf(editor).timeline() != nullptr; }

private slots:
    void aStarterRacesIsChangedAndIsRefuted()
    {
        Editor editor(m_maze);
        editor.answerFile(editor.scratch.path("mine.py"));
        editor.trigger("starter-python");
        QTRY_VERIFY(hasRun(editor));
        editor.trigger("finish");
        QTRY_VERIFY(programOf(editor).solution());
        const std::size_t shortest = programOf(editor).solution()->moves();
        QCOMPARE(editor.find<QPlainTextEdit>("programLog").toPlainText(), "108 nodes\n");

        editor.scratch.write("mine.py",
                             editor.scratch.read("mine.py").replace("popleft()", "pop()"));
        QTRY_VERIFY(editor.label("programNotice").contains("F9"));
        editor.trigger("rerunPrograms");
        editor.trigger("finish");
        QTRY_VERIFY(programOf(editor).solution());
        QVERIFY(programOf(editor).solution()->moves() > shortest);

        editor.answerAccept();
        editor.trigger("counterexample");
        QCOMPARE(editor.tabNames().size(), 2);
        QVERIFY(editor.maze().grid().cellCount() <= 36);
        QTRY_VERIFY(hasRun(editor));
    }

    void aSavedComparisonShowsItsCommandAndAsks()
    {
        Editor editor(m_maze);
        Puzzle puzzle{m_maze};
        const Program program{.command = "touch ran",
                              .folder = editor.scratch.folder().toStdString(),
                              .build = "touch built"};
        puzzle.comparison = {.views = {{{.program = program}, 1}, {{"bfs"}, 2}}};
        savePuzzle(puzzle, nativeFormat(), {}, editor.scratch.path("lesson.maze"));
        editor.window.openFile(editor.scratch.path("lesson.maze"));
        for (const char *action : {"solve", "rerunPrograms", "generate", "finish", "stop"})
            editor.trigger(action);
        QTest::qWait(400);
        QCOMPARE(editor.scratch.names(), QStringList{"lesson.maze"});
        QVERIFY(std::ranges::count(knownPrograms(), program) == 0);
        VERIFY_CONTAINS(editor.find<QPlainTextEdit>("programLog").toPlainText(),
                        "Build: touch built\nCommand: touch ran\nFolder: ");

        editor.find<QPushButton>("runProgram").click();
        QTRY_VERIFY(hasRun(editor));
        QCOMPARE(editor.scratch.names().size(), 3);
    }

    void theRaceGoesOnWhileAProgramStalls()
    {
        Editor editor(m_maze);
        editor.answer([](QDialog &dialog) {
            Editor::findIn<QLineEdit>(dialog, "command").setText("sleep 600");
            dialog.accept();
        });
        editor.trigger("addProgram");
        editor.trigger("finish");
        QTRY_VERIFY(editor.bench().race.lanes()[1]->solution());
        QVERIFY(programOf(editor).isRunning());
        forgetProgram(programOf(editor).program());
    }

    void programsAreGradedOverFiles()
    {
        Editor editor(m_maze);
        for (const Program &known : knownPrograms())
            forgetProgram(known);
        rememberProgram({.command = "echo none"});
        savePuzzle({m_maze}, nativeFormat(), {}, editor.scratch.path("one.maze"));
        GradingDialog dialog(&editor.window);
        dialog.addFiles(QStringList(2, editor.scratch.path("one.maze")));
        Editor::findIn<QPushButton>(dialog, "grade").click();
        const QAbstractItemModel &table = *Editor::findIn<QTableView>(dialog, "grades").model();
        QCOMPARE(table.rowCount(), 4);
        QCOMPARE(table.index(0, 2).data().toString() + table.index(1, 3).data().toString(),
                 "NoYes");
        editor.answerFile(editor.scratch.path("grades.csv"));
        Editor::findIn<QPushButton>(dialog, "csv").click();
        VERIFY_CONTAINS(QString(editor.scratch.read("grades.csv")),
                        "one.maze,astar,found,true,true");
    }

    void theContestTemplateSurvivesGenerateAndListsBrokenRules()
    {
        Editor editor(m_maze);
        editor.answer([](QDialog &dialog) {
            Editor::findIn<QComboBox>(dialog, "fill").setCurrentIndex(2);
            dialog.accept();
        });
        editor.trigger("new");
        const Maze first = editor.maze();
        editor.trigger("generate");
        editor.trigger("finish");
        QTRY_VERIFY(editor.maze() != first);
        QVERIFY(hasContestEnds(editor.maze()) && editor.maze().grid().columns() == 16);

        editor.bench().analyser.setFindsProblems(true);
        VERIFY_CONTAINS(editor.label("problemSummary"), "keeps the rules");
        editor.bench().document.edit({}, [](MazeEditor &maze) { maze.setOpen({0, North}, true); });
        QCOMPARE(editor.find<QListWidget>("problemList").item(0)->text(),
                 "Contest rule: the border must have no gap");
    }
};

MAZEWRIGHT_SUITE(OwnSolverTest)

} // namespace mazewright

#include "ownsolvertest.moc"
