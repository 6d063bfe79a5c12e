#include "base/catalogue.h"
#include "book/bookexport.h"
#include "book/bookfile.h"
#include "book/fillsection.h"
#include "book/preflight.h"
#include "formats/format.h"
#include "formats/ruletexts.h"
#include "making/mazerequest.h"
#include "maze/distances.h"
#include "qtbase/qtext.h"
#include "rules/rulekind.h"
#include "rules/ruleproblems.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>

namespace mazewright {

namespace {

Puzzle puzzleWith(const RulePlan &plan)
{
    const MadeMaze made =
        MazeRequest{.grid = {{"square", 12, 12}}, .recipe = {.seed = 2, .rules = plan}}.make();
    return made.placedIn({made.maze});
}

QString printedText(const Puzzle &puzzle, const WriteOptions &options)
{
    const Scratch scratch;
    return QString::fromUtf8(outputOf(
        "pdftotext",
        {scratch.write("a.pdf", encodePuzzle(puzzle, *findById(formats(), "pdf"), options).bytes),
         "-"}));
}

} // namespace

class RuleFileTest : public QObject
{
    Q_OBJECT

private slots:
    void everyKindIsSavedInVersionTwoAndOtherFormatsOwnUp()
    {
        for (const RuleKind &kind : ruleKinds()) {
            const Puzzle puzzle = puzzleWith(kind.example);
            const QByteArray file = encodePuzzle(puzzle, nativeFormat()).bytes;
            QCOMPARE(QJsonDocument::fromJson(file)["version"], 2);
            QVERIFY(decodePuzzle(file, "a").puzzle == puzzle);
            QString said = errorOf([&] {
                throw Error(encodePuzzle(puzzle, *findById(formats(), "text")).notes.at(0));
            });
            VERIFY_CONTAINS(said,
                            kind.id == "floors" ? "cannot hold floors" : "leaves out the rules");
        }
    }

    void formatsOfTilesKeepTheWallsAndOwnUp()
    {
        const Puzzle puzzle = MazeRequest{.recipe = {.rules = {.keys = 1}}}.make().placedIn(
            {Maze(Grid::create({}), Maze::Fill::Full)});
        for (const char *id : {"csv", "json", "tmx", "pixels", "movingai"})
            VERIFY_CONTAINS(toQString(encodePuzzle(puzzle, *findById(formats(), id)).notes.back()),
                            "leaves out the rules");
    }

    void anAnswerPageInLineArtKeepsItsWalls()
    {
        const QColor walls = Ink{Ink::Tones::Lines}.forFill(Qt::gray);
        QCOMPARE(walls, QColor(160, 160, 160));
    }

    void aSumWhoseWayOnHasAnotherAnswerIsAProblem()
    {
        Maze maze = puzzleWith({.sums = Sums{Sums::Kind::Multiply, 10}}).maze;
        QVERIFY(ruleProblems(maze, solutionOf(maze)).empty());
        maze.editRules().texts[maze.rules().questions.begin()->second] = "101";
        VERIFY_CONTAINS(toQString(ruleProblems(maze, solutionOf(maze)).at(0).description),
                        "does not have its right answer");
    }

    void aDamagedRuleNamesItsPlace()
    {
        QJsonObject root =
            QJsonDocument::fromJson(encodePuzzle(puzzleWith({}), nativeFormat()).bytes).object();
        root["rules"] =
            QJsonDocument::fromJson(R"({"arrows": [{"from": [0, 0], "to": [5, 5]}]})").object();
        VERIFY_CONTAINS(errorOf([&] { decodePuzzle(QJsonDocument(root).toJson(), "a"); }),
                        "arrows[0]\": these cells are no neighbours");
    }

    void thePageExplainsOnlyTheRulesInUse()
    {
        const QString keys = printedText(puzzleWith({.keys = 1}), {});
        QVERIFY(keys.contains("Fetch a key") && !keys.contains("portal"));
        const QStringList pages =
            printedText(puzzleWith({.floors = 3}), {.solution = true, .floorPerPage = true})
                .split(u'\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), 6);
        QVERIFY(pages[1].contains("Floor 2") && !pages[1].contains("Floor 1"));
        const QString quiz =
            printedText(
                puzzleWith({.questions = {{"What do <b>bees</b> make?", "Sweet honey", {"Milk"}}}}),
                {})
                .simplified();
        VERIFY_CONTAINS(quiz, "#1 What do <b>bees</b> make?");
        VERIFY_CONTAINS(quiz, ") Sweet honey");
    }

    void aListIsTheSameHoweverItWasSaved()
    {
        const std::vector<QuizItem> list{{"1,5 + 1?", "2,5", {"2", "3"}}, {"Say \"é\"", "é"}};
        const QString tabs = "1,5 + 1?\t2,5\t2\t3\nSay \"é\"\té\t\t\n";
        for (const QByteArray &file :
             {QByteArray("\"1,5 + 1?\",\"2,5\",2,3\n\"Say \"\"é\"\"\",é"),
              QByteArray("\xef\xbb\xbfQuestion;Right;Wrong\r\n1,5 + 1?;2,5;2;3\r\n\r\n\"Say "
                         "\"\"é\"\"\" ; é;;\r\n;;;\r\n"),
              tabs.toUtf8(), tabs.toLatin1(),
              QByteArray(
                  QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(tabs)),
              textOf(list).toUtf8()})
            QVERIFY2(readQuestions(Source(file)) == list, file);
    }

    void aMalformedListGetsItsLineAndCause()
    {
        const auto faultOf = [](const QByteArray &file) {
            return errorOf([&] { readQuestions(Source(file)); });
        };
        VERIFY_CONTAINS(faultOf("a,b\n\nc\n"), "line 3: the question has no right answer");
        VERIFY_CONTAINS(faultOf("a,b\nc,d,e,d\n"), "line 2: \"d\" is both");
        VERIFY_CONTAINS(faultOf("a,b\n\"c,d\ne,f\n"), "line 2: a quotation mark is never closed");
        VERIFY_CONTAINS(faultOf("a,b\n,d\n"), "line 2: the first column");
        VERIFY_CONTAINS(faultOf("\n"), "no questions");
    }

    void aClassSetDiffersAndItsPreflightMeasuresTheTexts()
    {
        Progress progress;
        Book book = findById(bookPresets(), "class-set")->make();
        book.sections.front().count = 6;
        book.sections.front().method.recipe.rules.sums = Sums{Sums::Kind::Multiply, 12};
        fillSections(book, progress);
        std::set<std::map<CellId, std::string>> sheets;
        for (const Entry &entry : book.entries)
            sheets.insert(entry.puzzle.maze.rules().texts);
        QCOMPARE(sheets.size(), 6U);
        QVERIFY(preflight(book).empty());
        QVERIFY(decodeBook(encodeBook(book), "a") == book);
        book.layout.puzzlesPerPage = 6;
        VERIFY_CONTAINS(toQString(preflight(book).at(0).message()),
                        "the texts in the cells fit only at");
    }
};

MAZEWRIGHT_SUITE(RuleFileTest)

} // namespace mazewright

#include "rulefiletest.moc"
