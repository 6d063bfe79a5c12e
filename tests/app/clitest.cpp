#include "solvers/solver.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <QByteArrayList>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QProcess>
#include <QProcessEnvironment>

namespace mazewright {

class CliTest : public QObject
{
    Q_OBJECT

    struct Result
    {
        int exitCode;
        QByteArray output;
        QString errors;

        QJsonObject json() const { return QJsonDocument::fromJson(output).object(); }
    };

    /// With no display and no environment at all.
    Result run(const QString &command, const QByteArray &input = {}) const
    {
        QProcess process;
        QProcessEnvironment environment;
        environment.insert("ASAN_OPTIONS", qEnvironmentVariable("ASAN_OPTIONS"));
        environment.insert("LSAN_OPTIONS", qEnvironmentVariable("LSAN_OPTIONS"));
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_scratch.folder());
        process.start(CLI_PATH, QProcess::splitCommand(command));
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
    }

    Scratch m_scratch;

private slots:
    void theDefaultsAndThePrintedSeedGiveTheSameMazeAgain()
    {
        const Result fresh = run("generate");
        QCOMPARE(fresh.exitCode, 0);
        QCOMPARE(fresh.output.count('\n'), 41);
        const Result again = run("generate --seed " + fresh.errors.trimmed().section(' ', -1));
        QCOMPARE(again.output, fresh.output);
        QCOMPARE(again.errors, "");

        const QJsonObject info = run("info - --json", fresh.output).json();
        QCOMPARE(info["grid"], "square");
        QCOMPARE(info["cells"], 600);
        QCOMPARE(info["passages"], 599);
        QCOMPARE(info["perfect"], true);
        QCOMPARE(info["start"], QJsonArray({0, 0}));
        QCOMPARE(info["goals"][0], QJsonArray({29, 19}));
        QCOMPARE(info["solutionMoves"], run("solve - --json", fresh.output)
                                            .json()["results"]
                                            .toArray()[0]
                                            .toObject()
                                            .value("moves"));
    }

    void aTraceGivesTheKeyThatIsSortedByAndNullForWhatIsMissing()
    {
        const QByteArray maze = run("generate --size 5x5 --seed 1").output;
        const QJsonArray results = run("solve - --solver astar:weight=2,bfs --trace --json", maze)
                                       .json()["results"]
                                       .toArray();
        QCOMPARE(results[0]["trace"].toArray().size(), results[0]["expanded"].toInt());
        QCOMPARE(results[0]["trace"][0].toObject(),
                 (QJsonObject{{"cell", QJsonArray{0, 0}}, {"g", 0}, {"h", 8}, {"f", 16}}));
        QVERIFY(results[1]["trace"][1]["h"].isNull() && results[1]["trace"][1]["f"].isNull());
        QCOMPARE(run("solve - --record race.avi", maze).exitCode, 2);
    }

    void movingAnEndKeepsTheOtherApartAndSaysWhenTheLevelIsLost()
    {
        const QJsonObject info =
            run("info - --json",
                run("generate --grid polar --seed 1 --start 0,0 --format maze").output)
                .json();
        QCOMPARE(info["start"], QJsonArray({0, 0}));
        QCOMPARE_GT(info["solutionMoves"].toInt(), 10);
        QCOMPARE(run("generate --level 3 --seed 1").errors, "");
        VERIFY_CONTAINS(run("generate --level 4 --seed 1 --start 0,0 --goal 0,0").errors,
                        "no longer 4 (Hard)");

        const QByteArray hard = run("generate --level 4 --seed 1 --format maze").output;
        const auto moved = run("convert - --goal 0,0 --format maze", hard);
        QCOMPARE_GT(run("info - --json", moved.output).json()["solutionMoves"].toInt(), 10);
        const QByteArray medium = run("generate --size 30x20 --seed 0 --format maze").output;
        VERIFY_CONTAINS(run("convert - --start 29,19 --goal 28,19", medium).errors,
                        "no longer 3 (Medium)");
    }

    void craftingSaysWhatItCannotHonour()
    {
        const auto errors = [this](const QString &options) {
            return run("generate --algorithm crafted --size 15x20 --seed 1 --format maze "
                       + options)
                .errors;
        };
        QCOMPARE(errors("--weave 40 --option trickiness=50"), "");
        VERIFY_CONTAINS(errors("--weave 60"), "fewer forks");
        VERIFY_CONTAINS(errors("--level 3 --option trickiness=0"), "the level sets the dials");
    }

    void aBookTakesTheOptionsOfGenerate()
    {
        QCOMPARE(run("book --count 2 --size 9x7 --algorithm prim --ends random --bias 30 --seed 1 "
                     "--save a.mazebook")
                     .exitCode,
                 0);
        const QJsonValue puzzle =
            QJsonDocument::fromJson(m_scratch.read("a.mazebook"))["mazes"][1]["puzzle"];
        const QString seed = puzzle["recipe"]["seed"].toString();
        QCOMPARE(
            puzzle["walls"],
            run("generate --size 9x7 --algorithm prim --ends random --bias 30 --format maze --seed "
                + seed)
                .json()["walls"]);
        QCOMPARE(run("book a.mazebook --ramp -o a.pdf").exitCode, 2);
        QCOMPARE(run("book --grid triangle --weave 20 -o a.pdf").exitCode, 2);
    }

    void makePerfectChangesOneWallForEachLoop()
    {
        const QByteArray braided = run("generate --seed 3 --braid 100").output;
        const int loops = run("info - --json", braided).json()["loops"].toInt();
        QVERIFY(loops > 10);
        const QByteArray perfect = run("convert - --make-perfect", braided).output;
        QCOMPARE(run("info - --json", perfect).json()["perfect"], true);
        const auto walls = [](const QByteArray &art) {
            return art.count('|') + art.count('-') / 3;
        };
        QCOMPARE(walls(perfect) - walls(braided), loops);
    }

    void aHiddenPictureIsTheSolutionOrIsRefusedWithAdvice()
    {
        QImage disc(100, 100, QImage::Format_Grayscale8);
        for (int index = 0; index < 100 * 100; ++index) {
            const QPoint pixel(index % 100, index / 100);
            const bool isInside = std::hypot(pixel.x() - 50, pixel.y() - 50) < 45;
            disc.setPixelColor(pixel, isInside ? Qt::black : Qt::white);
        }
        QVERIFY(disc.save(m_scratch.path("disc.png")));
        const Result made = run("generate --size 40x40 --seed 1 --hidden-picture disc.png");
        const QJsonObject info = run("info - --json", made.output).json();
        QCOMPARE(info["perfect"], true);
        // The disc covers 64% of the 1,600 cells.
        QVERIFY(info["solutionMoves"].toInt() > 850);

        const Result fine = run("generate --size 8x8 --seed 1 --hidden-text Congratulations");
        QCOMPARE(fine.exitCode, 1);
        QVERIFY2(fine.errors.contains("use more cells"), qPrintable(fine.errors));
        QVERIFY(run("generate --grid hex --hidden-picture disc.png -o a.svg")
                    .errors.contains("square"));
    }

    void arraysAndMapsTakeTheirOptions()
    {
        QCOMPARE(run("generate --size 1x1 --format python --variable room --wall-value 5 "
                     "--corridor-width 2")
                     .output,
                 "room = [\n    [5,5,5,5],\n    [5,0,0,5],\n    [5,0,0,5],\n    [5,5,5,5],\n]\n");
        QCOMPARE(run("generate --size 1x1 --format csv --close-border").output,
                 "1,1,1\n1,0,1\n1,1,1\n");
        QCOMPARE(run("generate --format js --variable a-b").exitCode, 2);
        QCOMPARE(run("generate --size 3x3 -o level.tmx").exitCode, 0);
        QVERIFY(m_scratch.names().contains("level-tiles.png"));
        QCOMPARE(run("info level.tmx --json").json().value("start"), QJsonArray({1, 1}));
    }

    void aPictureIsReadAndItsReadingCanBeCorrected()
    {
        const QByteArray text = run("generate --size 6x5 --seed 3").output;
        QCOMPARE(
            run("convert - --format pixels --corridor-width 4 --wall-width 4 -o found.png", text)
                .exitCode,
            0);
        const Result corrected = run("convert found.png --columns 13 --rows 11 --to-walls");
        QCOMPARE(corrected.output, text);
        VERIFY_CONTAINS(corrected.errors, "found 13 x 11 tiles");
    }

    void theEndsThatAFileMarksCanBeSwapped()
    {
        QCOMPARE(run("convert - --swap-ends", "#E###\n#   #\n###S#\n").output,
                 "#S###\n#   #\n###G#\n");
    }

    void anOptionWithNoEffectIsWarnedOf()
    {
        const QString errors = run("generate --seed 1 --page a4 --pixels 100").errors;
        VERIFY_CONTAINS(errors, "--page has no effect on the text format");
        VERIFY_CONTAINS(errors, "--pixels has no effect");
        VERIFY_CONTAINS(run("generate --grid blocks --style corridors --format svg").errors,
                        "--style has no effect on blocks");
        VERIFY_CONTAINS(run("generate --format svg --page a5 --width 90").errors,
                        "--width has no effect on a page");
        VERIFY_CONTAINS(run("info - --wall X", run("generate --format maze").output).errors,
                        "--wall has no effect");
    }

    void theLargestSeedSurvivesAFile()
    {
        QCOMPARE(run("generate --size 1x1 --seed 18446744073709551615 -o größe.maze").exitCode, 0);
        QCOMPARE(run("info größe.maze --json").json().value("seed"), "18446744073709551615");
    }

    void picturesNeedNoDisplayAndSayNothing()
    {
        for (const QString extension : {"pdf", "png", "svg"}) {
            const Result result =
                run("generate --seed 1 --size 5x5 --title Hello --solution -o a." + extension);
            QCOMPARE(result.errors, "");
            QVERIFY(m_scratch.read("a." + extension)
                        .left(200)
                        .toLower()
                        .contains(extension.toLatin1()));
        }
    }

    void countUsesSeedsInARow()
    {
        QCOMPARE(run("generate --size 6x6 --seed 7 --count 3 -o m{n}.txt").exitCode, 0);
        QCOMPARE(m_scratch.read("m3.txt"), run("generate --size 6x6 --seed 9").output);
    }

    void countGivesTheSameFilesOnAnyNumberOfCores()
    {
        for (const QString options : {"--grid voronoi --mask-shape heart --format maze",
                                      "--level 1 --title Race --pixels 300 --format png"}) {
            const QString command = "generate --seed 7 " + options;
            QCOMPARE(run(command + " --count 5 --jobs 1 -o one{n}").exitCode, 0);
            QCOMPARE(run(command + " --count 5 --jobs 4 -o four{n}").exitCode, 0);
            for (const char number : {'1', '2', '3', '4', '5'})
                QCOMPARE(m_scratch.read(QString("four") + number),
                         m_scratch.read(QString("one") + number));
            QCOMPARE(m_scratch.read("four5"), run("generate --seed 11 " + options).output);
        }
    }

    void aLongRunIsWarnedOf()
    {
        // The missing folder ends the run at its first maze.
        const QString command = "generate --size 200x200 --jobs 2 -o absent/{n}.maze --count ";
        const Result many = run(command + "1000000");
        VERIFY_CONTAINS(many.errors, "minutes or more");
        VERIFY_CONTAINS(many.errors, "cannot write absent/");
        QCOMPARE(many.exitCode, 1);
        QVERIFY(!run(command + "10").errors.contains("may take"));
    }

    void theGraphListsFreeCellsAndPassages()
    {
        const QJsonObject graph = run("convert - --format graph", "S #\n# G\n").json();
        QCOMPARE(graph["graph"]["start"], 0);
        QCOMPARE(graph["graph"]["goals"], QJsonArray({5}));
        QCOMPARE(graph["nodes"].toArray().size(), 4);
        QCOMPARE(graph["nodes"][3], QJsonObject({{"id", 5}, {"x", 2.5}, {"y", 1.5}}));
        QCOMPARE(graph["links"].toArray().size(), 3);
    }

    void allSolversRunWithDiagonalsOptionsAndCsv()
    {
        const QByteArray room = "S  \n   \n  G\n";
        const QJsonArray all =
            run("solve - --solver all --json --path", room).json()["results"].toArray();
        QCOMPARE(all.size(), std::ssize(solvers()));
        QCOMPARE(all[0]["path"].toArray().size(), 5);
        const QJsonValue diagonal =
            run("solve - --diagonal --json", room).json().value("results")[0];
        QCOMPARE(diagonal["solver"], "astar");
        QCOMPARE(diagonal["cost"].toDouble(), 2 * std::sqrt(2.0));
        const QByteArrayList csv =
            run("solve - --solver astar,astar:weight=2 --csv --goal 2,0", room).output.split('\n');
        QVERIFY(csv.at(0).startsWith("solver,outcome,moves,cost,expanded,peakFrontier,seconds"));
        QVERIFY(csv.at(2).startsWith("astar,found,2,2,") && csv.at(2).contains("weight=2"));
    }

    void scenariosGiveOneResultPerLine()
    {
        m_scratch.write("a.map", "type octile\nheight 2\nwidth 3\nmap\n..@\n...\n");
        m_scratch.write(
            "a.scen",
            "version 1\n0\ta.map\t3\t2\t0\t0\t2\t1\t2.41421\n0\ta.map\t3\t2\t1\t0\t2\t1\t2\n");
        const QJsonArray results =
            run("solve a.map --scenarios a.scen --json").json()["results"].toArray();
        QCOMPARE(results.size(), 2);
        QCOMPARE(results[0]["cost"].toDouble(), 1 + std::sqrt(2.0));
        QCOMPARE(results[1]["cost"], 2);
    }

    void aLevelIsMetOrTheSizeIsBlamed()
    {
        QCOMPARE(
            run("generate --level 2 --grid hex --mask-shape heart --seed 1 -o level.maze").errors,
            "");
        const QJsonObject info = run("info level.maze --json").json();
        QCOMPARE(info["level"], 2);
        QVERIFY(info["difficulty"].toDouble() >= 24 && info["difficulty"].toDouble() < 36);
        const Result small = run("generate --level 5 --size 6x6 --seed 1");
        QCOMPARE(small.exitCode, 0);
        VERIFY_CONTAINS(small.errors, "6 x 6 is too small for level 5");
    }

    void aSavedBookGivesTheSamePagesAndThePreflightSpeaksUp()
    {
        const Result made = run(
            "book --count 3 --levels 1-2 --seed 4 --print-on-demand --save b.mazebook -o a{n}.svg");
        QCOMPARE(made.exitCode, 0);
        VERIFY_CONTAINS(made.errors,
                        "preflight: the book has 6 pages, and the printer needs at least 24");
        QCOMPARE(run("book b.mazebook -o b{n}.svg").exitCode, 0);
        QVERIFY(m_scratch.read("a5.svg").contains("Maze 3"));
        QCOMPARE(m_scratch.read("b5.svg"), m_scratch.read("a5.svg"));
    }

    void shapesAndLooksReachTheFile()
    {
        QCOMPARE(run("generate --size 40x16 --mask-text HI --pieces separate --weave 50 --style "
                     "corridors --pictures bee -o s.maze")
                     .exitCode,
                 0);
        QCOMPARE(run("info s.maze --json").json().value("regions"), 2);
        const QJsonObject file = QJsonDocument::fromJson(m_scratch.read("s.maze")).object();
        QCOMPARE(file["look"]["style"], "corridors");
        QCOMPARE(file["look"]["markers"], "pictures");
        QCOMPARE(file["recipe"]["weave"], 50);
    }

    void noPathIsExitThreeWithNulls()
    {
        const Result result = run("solve - --json", "S#G\n");
        QCOMPARE(result.exitCode, 3);
        const QJsonValue first = result.json().value("results")[0];
        QCOMPARE(first["outcome"], "no-path");
        QVERIFY(first["moves"].isNull());
    }

    void mistakesHaveTheirExitCodeAndCause_data()
    {
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("cause");
        QTest::newRow("genrate") << 2 << "generate, convert";
        QTest::newRow("generate --algorithm prime") << 2 << "backtracker, hunt-and-kill";
        QTest::newRow("generate --seed -1") << 2 << "2^64";
        QTest::newRow("generate --size 30") << 2 << "30x20";
        QTest::newRow("generate --colour") << 2 << "colour";
        QTest::newRow("generate --count 2 -o a.svg") << 2 << "{n}";
        QTest::newRow("generate -o a.bin") << 2 << "--format";
        QTest::newRow("generate --algorithm rooms --option size=99") << 2 << "from 2 to 40";
        QTest::newRow("book") << 2 << "-o book.pdf";
        QTest::newRow("book --per-page 3 -o b.pdf") << 2 << "1, 2, 4, 6";
        QTest::newRow("book --levels 0-9 -o b.pdf") << 2 << "2-4";
        QTest::newRow("book -o b.svg") << 2 << "{n}";
        QTest::newRow("book --count 900 -o b.pdf") << 1 << "1,000 pages";
        QTest::newRow("book --page 50x50mm --per-page 6 -o b.pdf") << 1 << "larger page";
        QTest::newRow("generate --plotter walls -o a.png") << 2 << "svg";
        QTest::newRow("generate --grid hex") << 1 << "add -o";
        QTest::newRow("solve") << 2 << "name a file";
        QTest::newRow("solve x --solver bsf") << 2 << "bfs, dfs";
        QTest::newRow("generate --size 99999999999x2") << 1 << "4096 x 4096";
        QTest::newRow("generate --algorithm caves") << 1 << "only on blocks";
        QTest::newRow("generate -o absent/a.svg") << 1 << "cannot write absent/a.svg";
        QTest::newRow("info absent.maze") << 1 << "absent.maze: ";
    }

    void mistakesHaveTheirExitCodeAndCause()
    {
        QFETCH(const int, exitCode);
        QFETCH(const QString, cause);
        const Result result = run(QTest::currentDataTag());
        VERIFY_CONTAINS(result.errors, cause);
        QCOMPARE(result.exitCode, exitCode);
        QCOMPARE(result.output, "");
    }

    void everyCommandsExampleRuns()
    {
        QCOMPARE(run("generate --size 9x9 -o maze.txt").exitCode, 0);
        for (const QString command : {"generate", "convert", "solve", "info", "book", "list"}) {
            const QString example =
                QString::fromUtf8(run(command + " --help").output).section("Example:", 1).trimmed();
            QVERIFY(example.startsWith("mazewright-cli " + command));
            QCOMPARE(run(example.section(' ', 1)).exitCode, 0);
        }
    }

    void theListNamesGridsAndGuarantees()
    {
        const QJsonObject list = run("list --json").json();
        QCOMPARE(list["generators"].toArray().size(), 18);
        QCOMPARE(list["generators"][0]["perfect"], true);
        QCOMPARE(list["solvers"].toArray().size(), 19);
        QCOMPARE(list["solvers"][0]["shortest"], true);
        QCOMPARE(list["solvers"][0]["grids"].toArray().size(), list["grids"].toArray().size());
    }
};

MAZEWRIGHT_SUITE(CliTest)

} // namespace mazewright

#include "clitest.moc"
