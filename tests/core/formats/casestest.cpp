#include "formats/format.h"
#include "maze/distances.h"
#include "qtbase/files.h"
#include "support/corpus.h"
#include "support/suite.h"

namespace mazewright {

/// A small file for each way in which files from elsewhere were misread. They lie beside the
/// corpus.
class CasesTest : public QObject
{
    Q_OBJECT

    static QString folder() { return corpusFolder() + "/../cases/"; }

private slots:
    void initTestCase()
    {
        if (corpusFolder().isEmpty() || !QFile::exists(folder() + "expected.tsv"))
            QSKIP("the corpus is absent");
    }

    void isReadRightlyOrRefused_data()
    {
        QTest::addColumn<QStringList>("row");
        const QStringList lines =
            QString::fromUtf8(readFile(folder() + "expected.tsv")).split('\n', Qt::SkipEmptyParts);
        for (const QString &line : lines.mid(1))
            QTest::newRow(qPrintable(line.section('\t', 0, 0))) << line.split('\t');
    }

    void isReadRightlyOrRefused()
    {
        enum Column { File, Expect, Kind, Columns, Rows, Cells, Source, Start, Goal, Moves };
        QFETCH(QStringList, row);
        std::optional<Maze> maze;
        const QString refusal =
            errorOf([&] { maze = loadPuzzle(folder() + row[File]).puzzle.maze; });
        QVERIFY2(maze || row[Expect] == "may-refuse", qPrintable(refusal));
        if (!maze)
            return;

        const Grid &grid = maze->grid();
        QVERIFY(grid.spec()
                == GridSpec({row[Kind].toStdString(), row[Columns].toInt(), row[Rows].toInt()}));
        int free = 0;
        for (CellId cell = 0; cell < grid.cellCount(); ++cell)
            free += int(maze->isFree(cell));
        QVERIFY(row[Cells].isEmpty() || free == row[Cells].toInt());
        if (row[Source] == "none")
            return;
        const auto cellAt = [&](const QString &text) {
            return grid.cellAt({text.section(',', 0, 0).toInt(), text.section(',', 1, 1).toInt()});
        };
        const Ends ends{cellAt(row[Start]), {cellAt(row[Goal])}};
        QVERIFY(row[Source] != "file" || maze->ends() == ends);
        maze->setEnds(ends);
        QCOMPARE(std::ssize(shortestPath(*maze)) - 1, row[Moves].toInt());
    }
};

MAZEWRIGHT_SUITE(CasesTest)

} // namespace mazewright

#include "casestest.moc"
