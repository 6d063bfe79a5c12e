#include "support/scratch.h"
#include "support/suite.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>

#include <csignal>

namespace mazewright {

// The command line loses no file and leaves none behind, whatever the links, signals and limits.
class CliSafetyTest : public QObject
{
    Q_OBJECT

    struct Result
    {
        int exitCode;
        QString errors;
    };

    /// Starts a line of shell in the folder, in which "cli" is the program.
    static void startScript(QProcess &process, const Scratch &folder, const QString &script)
    {
        process.setWorkingDirectory(folder.folder());
        // Whatever started the tests may be ignoring these.
        process.setChildProcessModifier([] {
            for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGXFSZ})
                std::signal(number, SIG_DFL);
        });
        process.start("sh", {"-c", R"(cli() { "$0" "$@"; }; )" + script, CLI_PATH});
    }

    static Result runScript(const Scratch &folder, const QString &script)
    {
        QProcess process;
        startScript(process, folder, "export LC_ALL=C.UTF-8; " + script);
        process.waitForFinished(-1);
        return {process.exitCode(), QString::fromUtf8(process.readAllStandardError())};
    }

    static QStringList hiddenNames(const Scratch &folder)
    {
        return QDir(folder.folder())
            .entryList({".*"}, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    static bool hasWaitingPage(const Scratch &folder)
    {
        const QStringList hidden = hiddenNames(folder);
        return !hidden.isEmpty() && QFileInfo::exists(folder.path(hidden.front() + "/0"));
    }

    /// A book of ten pages, or ten mazes, as "book".
    void addBook(const Scratch &folder)
    {
        if (m_scratch.read("ten.mazebook").isEmpty())
            runScript(m_scratch,
                      "cli book --count 10 --levels 1 --seed 1 --solutions 0 --save ten.mazebook");
        folder.write("book", m_scratch.read("ten.mazebook"));
    }

    Scratch m_scratch;

private slots:
    void outputNeverLandsOnTheBook_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("one name") << "cli book book --save x.pdf -o x.pdf";
        QTest::newRow("a new book") << "cli book --count 1 --save x.pdf -o x.pdf";
        QTest::newRow("another spelling")
            << R"(mkdir d; cli book book --save "$PWD/x.pdf" -o d/../x.pdf)";
        QTest::newRow("a linked folder") << "ln -s . d; cli book book --save d/x.pdf -o x.pdf";
        QTest::newRow("a link to a new file") << "ln -s x.pdf s; cli book book --save s -o x.pdf";
        QTest::newRow("a link out of a linked folder")
            << "mkdir -p a/b; ln -s a/b d; ln -s ../../x.pdf a/b/s; "
               "cli book book --save d/s -o x.pdf";
        QTest::newRow("a page") << "cli book book --save x03.svg -o x{n}.svg";
        QTest::newRow("a solution")
            << "cli book book --solutions 4 --per-maze --save x10-solution.png -o x{n}.png";
        QTest::newRow("standard output") << "cli book book --save s -o - > s";
        QTest::newRow("one pipe") << "cli book book --save /dev/stdout -o -";
        QTest::newRow("the input") << "mv book b.pdf; ln -s b.pdf book; cli book b.pdf -o b.pdf";
        QTest::newRow("a link to the input") << "ln -s book b.pdf; cli book book -o b.pdf";
        QTest::newRow("the input as a page")
            << "mv book b10.svg; ln -s b10.svg book; cli book book -o b{n}.svg";
        QTest::newRow("the end of the input") << "cli book book -o - >> book";
    }

    void outputNeverLandsOnTheBook()
    {
        QFETCH(const QString, script);
        const Scratch folder;
        addBook(folder);
        const Result result = runScript(folder, script);
        VERIFY_CONTAINS(result.errors, "would overwrite the book");
        QCOMPARE(result.exitCode, 2);
        QCOMPARE(folder.read("book"), m_scratch.read("ten.mazebook"));
        QCOMPARE(folder.names().filter("x"), QStringList());
    }

    void namesThatOnlySeemToClashAreWritten_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("book");
        QTest::newRow("saved in place") << "cli book book --save book -o x.pdf" << "book";
        QTest::newRow("past the last page")
            << "cli book book --save x11.svg -o x{n}.svg" << "x11.svg";
        QTest::newRow("without the zero") << "cli book book --save x3.svg -o x{n}.svg" << "x3.svg";
        QTest::newRow("a hard link") << "ln book x.pdf; cli book book -o x.pdf" << "book";
        QTest::newRow("a link as a page")
            << "ln -s book x01.svg; cli book book -o x{n}.svg" << "book";
        QTest::newRow("a file named -") << "cli book book --save - -o -" << "-";
        QTest::newRow("nowhere") << "cli book book --save /dev/null -o - > /dev/null" << "book";
        QTest::newRow("a link out of a linked folder")
            << "mkdir -p a/b; ln -s a/b d; ln -s ../x.pdf a/b/s; cli book book --save d/s -o x.pdf"
            << "a/x.pdf";
    }

    void namesThatOnlySeemToClashAreWritten()
    {
        QFETCH(const QString, script);
        QFETCH(const QString, book);
        const Scratch folder;
        addBook(folder);
        QCOMPARE(runScript(folder, script).exitCode, 0);
        QCOMPARE(folder.read(book), m_scratch.read("ten.mazebook"));
    }

    void pagesNeverLandOnEachOther()
    {
        const Scratch folder;
        const Result result = runScript(
            folder, "ln -s . 1; ln -s . 2; cli book --count 2 --solutions 0 -o {n}/page.svg");
        VERIFY_CONTAINS(result.errors, "2/page.svg: another of the files");
        QCOMPARE(result.exitCode, 1);
        QVERIFY(!folder.names().contains("page.svg"));
    }

    void aSignalLeavesNoFileBehind_data()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("Ctrl+C") << SIGINT;
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGHUP") << SIGHUP;
    }

    void aSignalLeavesNoFileBehind()
    {
        QFETCH(const int, number);
        const Scratch folder;
        QProcess process;
        startScript(process, folder, R"(exec "$0" book --count 200 --levels 1 -o {n}.png)");
        QTRY_VERIFY_WITH_TIMEOUT(hasWaitingPage(folder), 120'000);
        kill(pid_t(process.processId()), number);
        process.waitForFinished(-1);
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        QCOMPARE(process.exitCode(), number);
        QCOMPARE(hiddenNames(folder), QStringList());
        QCOMPARE(folder.names(), QStringList());
    }

    void anIgnoredSignalStaysIgnored()
    {
        const Scratch folder;
        addBook(folder);
        QProcess process;
        startScript(process, folder, R"(trap '' HUP; exec "$0" book book -o {n}.png)");
        QTRY_VERIFY_WITH_TIMEOUT(hasWaitingPage(folder) || !folder.read("10.png").isEmpty(),
                                 120'000);
        if (process.state() == QProcess::Running)
            kill(pid_t(process.processId()), SIGHUP);
        process.waitForFinished(-1);
        QVERIFY(!folder.read("10.png").isEmpty());
    }

    void aWriteThatDoesNotFitSaysWhy_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("generate --size 20x20 -o old.txt") << "File too large";
        QTest::newRow("generate --size 200x200 -o old.txt") << "File too large";
        QTest::newRow("generate --size 20x20 > /dev/full") << "No space left";
        QTest::newRow("generate --size 200x200 > new.txt") << "File too large";
        QTest::newRow("generate -o new.tmx") << "File too large";
        QTest::newRow("book --count 2 -o new{n}.svg") << "File too large";
        QTest::newRow("book --count 9 --save old.txt") << "File too large";
    }

    void aWriteThatDoesNotFitSaysWhy()
    {
        QFETCH(const QString, cause);
        const QString command = QTest::currentDataTag();
        const Scratch folder;
        folder.write("old.txt", "old");
        const Result result = runScript(folder, "ulimit -f 1; cli " + command);
        VERIFY_CONTAINS(result.errors, cause);
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(folder.read("old.txt"), "old");
        QCOMPARE(hiddenNames(folder), QStringList());
    }
};

MAZEWRIGHT_SUITE(CliSafetyTest)

} // namespace mazewright

#include "clisafetytest.moc"
