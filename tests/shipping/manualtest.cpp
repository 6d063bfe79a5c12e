#include "support/scratch.h"
#include "support/suite.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace mazewright {

class ManualTest : public QObject
{
    Q_OBJECT

    /// Each line of a code block that calls the command line, and each whole call within a
    /// sentence.
    static QStringList commandsIn(QString page)
    {
        static const QRegularExpression command(
            R"(^ *(?:build/bin/)?(mazewright-cli [a-z]+.*)$|`(mazewright-cli [a-z]+\s[^`]+)`)",
            QRegularExpression::MultilineOption);
        QStringList commands;
        for (const QRegularExpressionMatch &match : command.globalMatch(page.remove("\\\n")))
            commands.append(match.captured(match.lastCapturedIndex()).simplified());
        return commands;
    }

private slots:
    void commandsAreFoundInBlocksAndInSentences()
    {
        QCOMPARE(commandsIn("Try `mazewright-cli list\n--json`, or `mazewright-cli solve`:\n```\n"
                            "build/bin/mazewright-cli generate \\\n  --seed 1\n```\n"),
                 QStringList({"mazewright-cli list --json", "mazewright-cli generate --seed 1"}));
    }

    void everyCommandOfAPageRunsInItsOrder_data()
    {
        QTest::addColumn<QStringList>("commands");
        const QFileInfoList pages = QDir(SOURCE_DIR).entryInfoList({"README.md"})
                                    + QDir(SOURCE_DIR "/docs").entryInfoList({"*.md"});
        QVERIFY(pages.size() > 1);
        for (const QFileInfo &page : pages) {
            QFile file(page.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
            if (const QStringList commands = commandsIn(file.readAll()); !commands.isEmpty())
                QTest::newRow(qPrintable(page.fileName())) << commands;
        }
    }

    void everyCommandOfAPageRunsInItsOrder()
    {
        QFETCH(const QStringList, commands);
        const Scratch scratch;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", PROGRAMS_DIR ":" + environment.value("PATH"));
        for (const QString &command : commands) {
            QProcess shell;
            shell.setProcessEnvironment(environment);
            shell.setWorkingDirectory(scratch.folder());
            shell.start("bash", {"-o", "pipefail", "-c", command});
            shell.closeWriteChannel();
            QVERIFY(shell.waitForFinished(-1));
            const QString errors = shell.readAllStandardError();
            QVERIFY2(shell.exitStatus() == QProcess::NormalExit && shell.exitCode() == 0
                         && !errors.contains("has no effect"),
                     qPrintable(command + '\n' + errors));
        }
    }
};

MAZEWRIGHT_SUITE(ManualTest)

} // namespace mazewright

#include "manualtest.moc"
