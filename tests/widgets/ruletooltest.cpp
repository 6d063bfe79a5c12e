#include "editor.h"
#include "forms/thumbnaillist.h"
#include "maze/distances.h"
#include "playback/solverlane.h"
#include "qtbase/qtext.h"
#include "reshape/resize.h"
#include "rules/rulekind.h"
#include "support/suite.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QStatusBar>

namespace mazewright {

namespace {

/// One row of eight cells, with the start in the third and the goal in the last.
Maze corridor()
{
    Maze maze(Grid::create({"square", 8, 1}), Maze::Fill::Empty);
    maze.setEnds({2, {7}});
    return maze;
}

} // namespace

class RuleToolTest : public QObject
{
    Q_OBJECT

private slots:
    void piecesArePlacedMovedTurnedAndRemoved()
    {
        const Editor editor(corridor());
        const auto rules = [&editor] { return editor.maze().rules(); };
        editor.trigger("rule");
        editor.click({5.5, 0.5});
        editor.choose("rulePiece", "door");
        editor.click({3.9, 0.5});
        QVERIFY(editor.bench().analyser.analysis()->solution.isEmpty());
        editor.bench().analyser.setFindsProblems(true);
        QCOMPARE(editor.find<QListWidget>("problemList").item(0)->text(),
                 "Key 1 lies behind its own door");

        editor.drag({{5.5, 0.5}, {0.5, 0.5}});
        QCOMPARE(editor.bench().analyser.analysis()->solutionCost, 9);
        editor.choose("rulePiece", "arrow");
        editor.click({5.9, 0.5});
        QVERIFY(rules().arrows == std::set<Passage>({{5, 6}}));
        editor.click({5.9, 0.5});
        QVERIFY(solutionOf(editor.maze()).empty());
        editor.click({5.9, 0.5}, Qt::ShiftModifier);
        QVERIFY(rules().arrows.empty());

        editor.choose("rulePiece", "portal");
        editor.click({1.5, 0.5});
        editor.click({6.5, 0.5});
        QCOMPARE(solutionOf(editor.maze()), std::vector<CellId>({2, 1, 6, 7}));
        editor.choose("rulePiece", "text");
        editor.find<QLineEdit>("ruleText").setText("<b>");
        editor.click({4.5, 0.5});
        QCOMPARE(rules().textAt(4), "<b>");

        while (editor.undoSteps() > 0)
            editor.trigger("undo");
        QVERIFY(editor.maze() == corridor());
    }

    void playingFollowsTheRules()
    {
        Maze maze = corridor();
        maze.setRules({.keys = {{0, 1}}, .doors = {{{6, 7}, 1}}, .links = {{1, 5}}});
        const Editor editor(maze);
        editor.trigger("play-maze");
        const Game &game = editor.bench().game;
        editor.drag({{2.5, 0.5}, {7.5, 0.5}});
        QCOMPARE(game.trail()->standing().cell, 6U);
        editor.press(Qt::Key_Left);
        editor.press(Qt::Key_Return);
        editor.press(Qt::Key_Left);
        VERIFY_CONTAINS(game.status(), "Keys 1");
        editor.press(Qt::Key_Right);
        editor.click({5.5, 0.5});
        editor.click({7.5, 0.5});
        VERIFY_CONTAINS(game.status(), "Solved!");
    }

    void everyKindIsOneClickAndSolves()
    {
        const Editor editor(corridor());
        editor.bench().playback.setSpeed(Playback::FullSpeed);
        for (const RuleKind &kind : ruleKinds()) {
            emit editor.find<ThumbnailList>("ruleKinds").chosen(toQString(kind.id));
            QTRY_VERIFY_WITH_TIMEOUT(
                kind.isAsked(editor.bench().document.puzzle().recipe.value_or(Recipe()).rules),
                120'000);
            QVERIFY(editor.maze().hasRules()
                    && !editor.window.statusBar()->currentMessage().contains("lost"));
            editor.trigger("solve");
            QVERIFY(editor.waitFor(Playback::State::Finished));
            VERIFY_CONTAINS(editor.bench().race.lanes().front()->status(),
                            QString("Path length %1").arg(solutionOf(editor.maze()).size() - 1));
        }
    }

    void aPastedListIsCheckedAndBecomesThePlan()
    {
        Editor editor(corridor());
        editor.answer([](QDialog &dialog) {
            auto &list = Editor::findIn<QPlainTextEdit>(dialog, "questionList");
            list.setPlainText("cat\tgato\tperro\ndog");
            VERIFY_CONTAINS(Editor::findIn<QLabel>(dialog, "report").text(), "Line 2");
            list.setPlainText("cat\tgato\tperro\ndog\tperro");
            dialog.accept();
        });
        editor.find<QComboBox>("asks").setCurrentText("Your own list");
        QCOMPARE(editor.bench().settings.values().recipe.rules.questions.size(), 2U);
    }

    void aPieceThatIsLostIsReported()
    {
        for (const QString action : {"resize", "generate"}) {
            const Editor editor(corridor());
            editor.trigger("rule");
            editor.click({6.5, 0.5});
            editor.find<QSpinBox>("columns").setValue(5);
            editor.bench().playback.setSpeed(Playback::FullSpeed);
            editor.trigger(action);
            QTRY_VERIFY_WITH_TIMEOUT(
                editor.window.statusBar()->currentMessage().contains("were lost"), 60'000);
        }
    }
};

MAZEWRIGHT_SUITE(RuleToolTest)

} // namespace mazewright

#include "ruletooltest.moc"
