#include "formats/walls/cellwalls.h"

#include "spelttiles.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace mazewright {

/// Thin walls that are stored cell by cell.
class CellWallsTest : public QObject, SpeltTiles
{
    Q_OBJECT

private slots:
    void cellsMayListTheirNeighboursOrTheirWays()
    {
        const Grid &grid = m_thin.grid();
        for (const bool listsCells : {true, false}) {
            QJsonArray cells;
            for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
                QJsonArray ways;
                for (const Side side : m_thin.passages(cell)) {
                    const Position next = grid.position(grid.neighbour({cell, side}));
                    ways.append(listsCells ? QJsonValue(QJsonObject{{"x", next.x}, {"y", next.y}})
                                           : QJsonValue(QString("NESW"[side])));
                }
                const auto [x, y] = grid.position(cell);
                cells.append(QJsonObject{{"x", x}, {"y", y}, {"neighbors", ways}});
            }
            QVERIFY(withoutEnds(mazeFrom(QJsonDocument(cells).toJson())) == m_thin);
        }
    }

    void cellsMayStandUnderTheirPlaces()
    {
        QJsonObject paired;
        QJsonObject rows;
        for (int y = 0; y < m_thin.grid().rows(); ++y) {
            QJsonObject row;
            for (int x = 0; x < m_thin.grid().columns(); ++x) {
                QJsonArray ways;
                QJsonObject sides;
                for (const Side side : SideSet::all(4)) {
                    ways.append(!wallsOf(m_thin, {x, y}).has(side));
                    sides[QString("nesw"[side])] = wallsOf(m_thin, {x, y}).has(side);
                }
                paired[QString("(%1, %2)").arg(y).arg(x)] = QJsonObject{{"neighbors", ways}};
                row[QString::number(x)] = sides;
            }
            rows[QString::number(y)] = row;
        }
        for (const QJsonObject &cells : {paired, rows})
            QVERIFY(withoutEnds(mazeFrom(QJsonDocument(QJsonObject{{"cells", cells}}).toJson()))
                    == m_thin);
    }

    void cellsMayBeLinesOfATableOrListsOfFlags()
    {
        const auto flagsOf = [this](Position cell) {
            QByteArrayList sides;
            for (const Side side : SideSet::all(4))
                sides << QByteArray::number(wallsOf(m_thin, cell).has(side));
            return sides.join(',');
        };
        const QByteArray table = tableOf(m_thin, "\n", [&](Position cell) {
            return QByteArray(QByteArray::number(cell.y) + ',' + QByteArray::number(cell.x) + ','
                              + flagsOf(cell));
        });
        QVERIFY(withoutEnds(mazeFrom("row,col,north,east,south,west\n" + table)) == m_thin);
        QVERIFY(withoutEnds(mazeFrom(table)) == m_thin);
        for (const auto &[shut, open] :
             {std::pair("wall", "no"), {"Yes", "No"}, {"wall", "open"}}) {
            const QByteArray words =
                tableOf(m_thin, "\n", [&, shut = shut, open = open](Position cell) {
                    return QByteArray(QByteArray::number(cell.x) + ',' + QByteArray::number(cell.y)
                                      + ',' + flagsOf(cell).replace('1', shut).replace('0', open));
                });
            QVERIFY2(withoutEnds(mazeFrom("x,y,n,e,s,w\n" + words)) == m_thin, words);
        }
        const QByteArray lists = tableOf(
            m_thin, ",", [&](Position cell) { return QByteArray('[' + flagsOf(cell) + ']'); });
        QVERIFY(withoutEnds(mazeFrom(nested(lists))) == m_thin);
    }

    void masksMayBeBinaryOrHaveAClosingRowAndColumn()
    {
        const QByteArray binary = tableOf(m_thin, ",", [this](Position cell) {
            return QByteArray("0b" + QByteArray::number(wallsOf(m_thin, cell).bits(), 2));
        });
        QVERIFY(withoutEnds(mazeFrom(binary)) == m_thin);
        QVERIFY(withoutEnds(mazeFrom(binary.toUpper())) == m_thin);

        QByteArray closed = tableOf(m_thin, ",", [this](Position cell) {
            const SideSet walls = wallsOf(m_thin, cell);
            return QByteArray::number(int(walls.has(North)) + 2 * int(walls.has(West)));
        });
        QVERIFY(withoutEnds(mazeFrom(closed.replace('\n', ",2\n") + "1,1,1,1,1,1,1,0\n"))
                == m_thin);
    }

    void masksMayBeBytesInHexWithTheEndsAbove()
    {
        Maze marked = m_thin;
        marked.setEnds({8, {3}});
        const QByteArray bytes = tableOf(m_thin, " ", [this](Position at) {
            const CellId cell = m_thin.grid().cellAt(at);
            const int bits = wallsOf(m_thin, at).bits() + 16 * int(cell == 8) + 32 * int(cell == 3);
            return QByteArray::number(bits, 16).rightJustified(2, '0');
        });
        QVERIFY(mazeFrom(bytes) == marked);
    }

    void twoTablesOfWallsAreOfferedByRowsAndByColumns()
    {
        const auto table = [this](Side side) {
            return nested(tableOf(m_thin, ",", [&](Position cell) {
                return QByteArray::number(wallsOf(m_thin, cell).has(side));
            }));
        };
        const std::vector<Maze> offered =
            candidatesFor("{\"v\": " + table(East) + ", \"h\": " + table(South) + "}");
        QVERIFY(offered.size() >= 2 && offered[0] == m_thin);
        QCOMPARE(offered[1].grid().columns(), m_thin.grid().rows());
    }

    void cellsMayBeSpeltWithTheInitialsOfTheirSides()
    {
        const auto spelt = [this](const char *initials, bool listsWalls, const QByteArray &quote) {
            return tableOf(m_thin, ",", [&](Position cell) {
                QByteArray word;
                for (const Side side : SideSet::all(4)) {
                    if (wallsOf(m_thin, cell).has(side) == listsWalls)
                        word += initials[side];
                }
                return QByteArray(quote + word + quote);
            });
        };
        QVERIFY(withoutEnds(mazeFrom(spelt("NESW", false, ""))) == m_thin);
        QVERIFY(withoutEnds(mazeFrom(nested(spelt("URDL", false, "'")))) == m_thin);
        QVERIFY(withoutEnds(mazeFrom(nested(spelt("trbl", true, "\"")))) == m_thin);
    }

    void twoTablesUnderTheirSizeAreNoTiles()
    {
        const auto table = [this](Side side) {
            return tableOf(m_thin, " ", [&](Position cell) {
                return QByteArray::number(wallsOf(m_thin, cell).has(side));
            });
        };
        QVERIFY(withoutEnds(mazeFrom("5 7\n" + table(East) + table(South))) == m_thin);
        VERIFY_CONTAINS(errorOf([&] { mazeFrom("5 7\n" + table(East) + table(East)); }),
                        "two tables of walls");
    }

    void masksMayGiveEachInnerWallOnce()
    {
        const QByteArray masks = tableOf(m_thin, ",", [this](Position at) {
            const SideSet inner = m_thin.grid().innerSides(m_thin.grid().cellAt(at));
            const SideSet repeated = inner & (SideSet::of(East) | SideSet::of(South));
            return QByteArray::number((wallsOf(m_thin, at) - repeated).bits());
        });
        QVERIFY(withoutEnds(mazeFrom(masks)) == m_thin);
    }

    void sidesMayBeWords()
    {
        const QByteArray cells = tableOf(m_thin, ",", [this](Position at) {
            QJsonObject cell;
            for (const Side side : SideSet::all(4))
                cell[std::array{"north", "east", "south", "west"}[side]] =
                    wallsOf(m_thin, at).has(side) ? "wall" : "open";
            return QJsonDocument(cell).toJson(QJsonDocument::Compact);
        });
        QVERIFY(withoutEnds(mazeFrom(nested(cells))) == m_thin);
    }

    void pyamazeMayBePrintedOrSavedByPandas()
    {
        const QByteArray csv = encodedAs("pyamaze", m_thin).bytes;
        QByteArray indexed;
        for (const QByteArray &line : csv.chopped(1).split('\n'))
            indexed += (indexed.isEmpty() ? "" : QByteArray::number(indexed.count('\n') - 1)) + ','
                       + line + '\n';
        QVERIFY(withoutEnds(mazeFrom(indexed)) == m_thin);
        const QString printed = QString(csv.mid(csv.indexOf('\n') + 1))
                                    .replace(QRegularExpression(R"re("(.*)",(.),(.),(.),(.)\n)re"),
                                             R"(\1: {'E': \2, 'W': \3, 'N': \4, 'S': \5}, )");
        QVERIFY(withoutEnds(mazeFrom('{' + printed.chopped(2).toUtf8() + '}')) == m_thin);
    }

    void masksOfASquareRunByRowsInEveryOrder()
    {
        const Maze maze = withoutEnds(withClosedBorder(perfectMaze(8, 8)));
        std::array bits{1, 2, 4, 8};
        do {
            const QByteArray masks = tableOf(maze, ",", [&](Position at) {
                int mask = 0;
                for (const Side side : maze.passages(maze.grid().cellAt(at)))
                    mask += bits[side];
                return QByteArray::number(mask);
            });
            QVERIFY(withoutEnds(mazeFrom(masks)) == maze);
        } while (std::ranges::next_permutation(bits).found);
    }
};

MAZEWRIGHT_SUITE(CellWallsTest)

} // namespace mazewright

#include "cellwallstest.moc"
