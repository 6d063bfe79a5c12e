#include "programs/mmsdisplay.h"
#include "programs/mmsmouse.h"
#include "programs/mmsprotocol.h"
#include "support/suite.h"

namespace mazewright {

class MmsTest : public QObject
{
    Q_OBJECT

    /// The replies to commands with semicolons between them, with - for none and ? for a refusal.
    static QString replies(Transcript &transcript, const QString &commands, int resetAfter = 0)
    {
        MmsMouse mouse(transcript, resetAfter);
        MmsDisplay display(transcript);
        QStringList answers;
        for (const QString &command : commands.split(u';')) {
            const std::string line = command.toStdString();
            Words words(line);
            const auto verb = words.next();
            const std::optional<std::string> reply = mouse.obey(verb, words);
            const char *silence = !reply && display.obey(verb, words) ? "-" : "?";
            answers.append(QString::fromStdString(reply.value_or(silence)));
        }
        return answers.join(u' ');
    }

    /// Five wide and seven high, with a wall north of mms's 0,2 and one east of its 0,0.
    static Transcript room()
    {
        Maze maze(Grid::create({"square", 5, 7}), Maze::Fill::Empty);
        maze.setOpen({20, North}, false);
        maze.setOpen({30, East}, false);
        return {asInMms(maze)};
    }

    static CellNote noteAfter(const QString &commands, CellId cell)
    {
        Transcript transcript = room();
        replies(transcript, commands);
        CellNote note;
        for (const Transcript::Event &event : transcript.events) {
            if (event.kind == Transcript::Event::Kind::Note && event.cell == cell)
                note = transcript.notes[event.value];
        }
        return note;
    }

private slots:
    void everyCommandGetsItsReply_data()
    {
        QTest::addColumn<QString>("commands");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *commands, const char *expected) {
            QTest::newRow(commands) << commands << expected;
        };
        row("mazeWidth;  mazeHeight ", "5 7");
        row("wallFront;wallBack;wallLeft;wallRight", "false true true true");
        row("wallFrontLeft;wallFrontRight;wallBackLeft;wallBackRight", "true true true true");
        row("wallFront 4;wallFront 5;wallFront 0", "false true false");
        row("moveForwardHalf;wallLeft;wallRight;wallFront;wallBack", "ack true true false false");
        row("moveForwardHalf;wallFrontRight;wallFrontLeft;wallBackRight;wallBackLeft",
            "ack false true true true");
        row("moveForward 2;wallFront;moveForward;getStat total-distance", "ack true crash 4");
        row("moveForward 5;wallFront;getStat total-distance", "crash true 10");
        row("moveForward 0;moveForwardHalf -1;getStat total-distance", "crash crash 0");
        row("turnRight;wallLeft;turnLeft;wallFront", "ack false ack false");
        row("turnLeft90;wallRight;turnRight90;wallFront", "ack false ack false");
        row("turnLeft45;wallFrontRight;moveForwardHalf;turnRight45;wallFront",
            "ack false crash ack false");
        row("getStat score;getStat best-run-turns;getStat best-run-distance;getStat "
            "best-run-effective-distance",
            "2000 -1 -1 -1");
        row("moveForwardHalf;turnRight45;moveForwardHalf 4;getStat score", "ack ack ack 5.5");
        row("moveForward;turnRight;moveForward 2;turnLeft;moveForward 2;getStat "
            "best-run-turns;getStat best-run-distance;getStat best-run-effective-distance;getStat "
            "score",
            "ack ack ack ack ack 2 10 8 11");
        row("turnLeft;turnRight;moveForward;turnRight;getStat total-turns;getStat "
            "current-run-turns;getStat current-run-distance",
            "ack ack ack ack 3 1 2");
        row("moveForward 2;ackReset;moveForward;wallFront;getStat "
            "current-run-effective-distance;getStat total-effective-distance",
            "ack ack ack false 17 20");
        row("wasReset;moveForward 2;wasReset;ackReset;wasReset", "false ack true ack false");
        row("setWall 0 0 n;clearWall 0 0 n;setColor 9 9 R;clearColor 0 0;clearAllColor;setText 0 0 "
            "a b;clearText -1 0;clearAllText",
            "- - - - - - - -");
        row("jump;mazeWidth 2;turnLeft 1;wallFront 1 2;getStat;getStat speed;setWall 0 0 "
            "x;setColor 0 0 q;setColor 0 r;clearAllText 1",
            "? ? ? ? ? ? ? ? ? ?");
    }

    void everyCommandGetsItsReply()
    {
        QFETCH(const QString, commands);
        QFETCH(const QString, expected);
        Transcript transcript = room();
        QCOMPARE(replies(transcript, commands, 2), expected);
    }

    void wallsColoursAndTextsAreCountedFromTheBottomLeft()
    {
        QVERIFY(noteAfter("setWall 0 0 n", 25).walls == SideSet::of(South));
        QVERIFY(noteAfter("setWall 0 0 n;clearWall 0 1 s", 30).walls.isEmpty());
        QVERIFY(noteAfter("setText 1 6 one two three", 1).text() == "one two th");
        QVERIFY(noteAfter("setText 1 6 é1", 1).text() == "?1");
        for (const char *clearing : {"clearText 1 6;clearColor 1 6", "clearAllText;clearAllColor"})
            QVERIFY(noteAfter(QString("setText 1 6 x;setColor 1 6 r;") + clearing, 1)
                    == CellNote());
        QVERIFY(noteAfter("setText 1 6 x;setColor 1 6 r;clearAllColor", 1).text() == "x");
        std::set<std::uint32_t> colours{0};
        for (const QChar letter : QString("kwbacgoryBACGORYV"))
            QVERIFY(colours.insert(noteAfter(QString("setColor 0 6 ") + letter, 0).colour).second);
    }

    void aDiagonalEntersEachCellThatItRunsThrough()
    {
        Transcript transcript = room();
        replies(transcript, "moveForwardHalf;turnRight45;moveForwardHalf 4");
        QCOMPARE(transcript.solution.path, (std::vector<CellId>{30, 25, 26, 21, 22, 17}));
        QCOMPARE(transcript.mouse->movesToGoal.value(), 5);
    }

    void thePathIsTheBestRunWithoutItsLoops()
    {
        Transcript transcript = room();
        replies(transcript, "moveForward;turnRight;moveForward 4;turnLeft;moveForward "
                            "2;turnLeft;moveForward 2;ackReset;moveForward 2;turnRight;moveForward "
                            "3;turnLeft;turnLeft;moveForward;turnRight;moveForward");
        QCOMPARE(transcript.mouse->movesToGoal.value(), 9);
        QCOMPARE(transcript.solution.moves(), 5U);
    }
};

MAZEWRIGHT_SUITE(MmsTest)

} // namespace mazewright

#include "mmstest.moc"
