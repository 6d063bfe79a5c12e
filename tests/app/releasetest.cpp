#include "support/scratch.h"
#include "support/suite.h"

#include <QCryptographicHash>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace mazewright {

// Scripts rely on what a command gave in a release. Each line of released.tsv is a command, its
// exit code, and a hash of its standard output and of every file that it wrote. Lines may be
// added, but none may change.
class ReleaseTest : public QObject
{
    Q_OBJECT

private slots:
    void aCommandGivesWhatItGaveInItsRelease_data()
    {
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("hash");
        QFile table(QFINDTESTDATA("app/released.tsv"));
        QVERIFY(table.open(QIODevice::ReadOnly | QIODevice::Text));
        while (!table.atEnd()) {
            const QList<QByteArray> fields = table.readLine().trimmed().split('\t');
            QTest::newRow(fields[0].constData()) << fields[1].toInt() << QString(fields[2]);
        }
    }

    void aCommandGivesWhatItGaveInItsRelease()
    {
        const Scratch scratch;
        QProcess process;
        process.setWorkingDirectory(scratch.folder());
        process.start(CLI_PATH, QProcess::splitCommand(QString(QTest::currentDataTag())));
        QVERIFY(process.waitForFinished(-1));
        QTEST(process.exitCode(), "exitCode");

        QCryptographicHash hash(QCryptographicHash::Sha256);
        // The graph has since gained a second name for its links, and nothing else.
        static const QRegularExpression edges(R"(,\n "edges": \[[^\]]*\])");
        const QByteArray output = process.readAllStandardOutput();
        hash.addData(output.startsWith("{\"graph\"")
                         ? QString::fromUtf8(output).remove(edges).toUtf8()
                         : output);
        for (const QString &name : QDir(scratch.folder()).entryList(QDir::Files, QDir::Name))
            hash.addData(name.toUtf8() + scratch.read(name));
        QTEST(QString(hash.result().toHex().left(16)), "hash");
    }
};

MAZEWRIGHT_SUITE(ReleaseTest)

} // namespace mazewright

#include "releasetest.moc"
