#include "support/suite.h"
#include "tiledsamples.h"

namespace mazewright {

/// Tiled maps that do not say which of their tiles are walls.
class TiledGuessTest : public QObject
{
    Q_OBJECT

private slots:
    void aSecondKindOfFloorIsNeverTakenForAWall()
    {
        const Maze maze = closedMaze(1);
        const QByteArray ids = tableOf(maze, ",",
                                       [&maze](Position tile) {
                                           if (maze.isSolid(maze.grid().cellAt(tile)))
                                               return QByteArray("1");
                                           return QByteArray(tile.y == 9 ? "8" : "3");
                                       })
                                   .chopped(1)
                                   .replace('\n', ',');
        const QByteArray map = mapWith(layerOf("a", ids), {15, 11});
        const std::optional<Maze> read = mazeOrNothingFrom(map);
        QVERIFY(read ? *read == maze : std::ranges::count(candidatesFor(map), maze) == 1);
    }

    void anIdThatStandsOnceInAClosedBorderIsTheWayOut()
    {
        Maze maze = closedMaze(1);
        const CellId exit = maze.grid().cellAt({14, 5});
        QByteArrayList ids;
        for (CellId tile = 0; tile < maze.grid().cellCount(); ++tile)
            ids << (maze.isSolid(tile) ? "33" : "30");
        ids[exit] = "46";
        maze.setSolid(exit, false);
        maze.setEnds({NoCell, {exit}});
        QVERIFY(mazeFrom(mapWith(layerOf("a", ids.join(',')), {15, 11})) == maze);
    }

    void twoLayersWithAMazeEachAreBothOffered_data()
    {
        QTest::addColumn<unsigned>("kindsOfFloor");
        QTest::newRow("one floor") << 1U;
        QTest::newRow("two floors") << 2U;
    }

    void twoLayersWithAMazeEachAreBothOffered()
    {
        QFETCH(const unsigned, kindsOfFloor);
        QByteArray layers;
        for (const int seed : {1, 2}) {
            const Maze maze = closedMaze(seed);
            QByteArrayList ids;
            for (CellId tile = 0; tile < maze.grid().cellCount(); ++tile)
                ids << (maze.isSolid(tile)
                            ? "20"
                            : QByteArray::number(1 + seed * tile % 4 / 3 % kindsOfFloor));
            layers += layerOf("Layer " + QByteArray::number(seed), ids.join(','));
        }
        QVERIFY(candidatesFor(mapWith(layers, {15, 11})).size() >= 2);
    }

    void aFewStrokesOnPlainGroundMayBeWallsOrWays()
    {
        const Maze field(Grid::create({"square", 24, 18}), Maze::Fill::Full);
        const QByteArray ids = tableOf(field, ",", [](Position at) {
            const bool isComb =
                at.x > 1 && at.x < 22 && (at.y == 3 || (at.y < 7 && at.y > 3 && at.x % 6 == 0));
            const bool isBar = at.y == 12 && at.x > 4 && at.x < 12;
            return QByteArray(isComb || isBar ? "2" : "5");
        });
        QCOMPARE(candidatesFor(mapWith(layerOf("Layer", ids), {24, 18})).size(), 2U);
    }

    void aMapWithNoTilesIsNoMaze()
    {
        QVERIFY(!mazeOrNothingFrom(mapWith(layerOf("a", "0,0,0,0,0,0"))));
    }

    void rareIdsThatCutTheFloorAreNoWalls()
    {
        const Maze maze = toBlocks(withoutEnds(withClosedBorder(perfectMaze(7, 7))));
        QByteArrayList ids;
        for (CellId tile = 0; tile < maze.grid().cellCount(); ++tile) {
            const QByteArray floor = tile % 11 == 0 ? "3" : "2";
            ids << (maze.isSolid(tile) ? "1" : floor);
        }
        QVERIFY(mazeFrom(mapWith(layerOf("a", ids.join(',')), {15, 15})) == maze);
    }

    void anEmptyLayerOnTopIsNoMaze()
    {
        QCOMPARE(
            tilesIn(mazeFrom(mapWith(layerOf("a", "0,1,0,0,0,0") + layerOf("b", "0,0,0,0,0,0")))),
            " # \n   \n");
    }

    void theBorderAndTheInnerWallsMayLieInTwoLayers()
    {
        const Maze maze = closedMaze(1);
        const auto part = [&maze](bool isBorder) {
            return layerOf("a", tableOf(maze, ",", [&](Position at) {
                               const CellId tile = maze.grid().cellAt(at);
                               return QByteArray::number(maze.isSolid(tile)
                                                         && maze.grid().borderSides(tile).isEmpty()
                                                                != isBorder);
                           }));
        };
        QVERIFY(mazeFrom(mapWith(part(true) + part(false), {15, 11})) == maze);
    }

    void anIdThatFillsARoomBesideTheFloorIsAskedAbout()
    {
        const Maze maze = closedMaze(1);
        const QByteArray ids = tableOf(maze, ",", [&maze](Position at) {
            const bool isRoom = at.x > 4 && at.x < 10 && at.y > 2 && at.y < 8;
            const bool isPocket = at.x % 2 == 1 && at.y % 10 == 0 && at.x < 9;
            if (isRoom || isPocket)
                return QByteArray("30");
            return QByteArray::number(maze.isSolid(maze.grid().cellAt(at)) ? 1 + at.y : 20);
        });
        QVERIFY(candidatesFor(mapWith(layerOf("a", ids), {15, 11})).size() >= 2);
    }

    void aLayerOfStrewnTilesIsNoMaze()
    {
        const Maze field = toBlocks(perfectMaze(7, 5));
        const auto layer = [&field](int (*idAt)(Position)) {
            return layerOf("a", tableOf(field, ",",
                                        [&](Position at) { return QByteArray::number(idAt(at)); }));
        };
        const QByteArray map =
            mapWith(layer([](Position at) { return 1 + (at.x + 5 * at.y) % 40; })
                        + layer([](Position at) { return (at.x + 2 * at.y) % 7 == 0 ? 50 : 0; }),
                    {15, 11});
        VERIFY_CONTAINS(errorOf([&] { mazeFrom(map); }), "not clearly a maze");
    }

    void theTileUnderAnEndIsNoGuessedWall()
    {
        const Maze blocks = toBlocks(withClosedBorder(perfectMaze(7, 5)));
        const QByteArray ids = tableOf(blocks, ",", [&blocks](Position at) {
            return QByteArray::number(
                at == Position{1, 1} ? 9 : 2 * int(blocks.isSolid(blocks.grid().cellAt(at))));
        });
        const Maze maze = mazeFrom(mapWith(
            layerOf("a", ids) + "<objectgroup><object name='goal' x='15' y='15'/></objectgroup>",
            {15, 11}));
        QVERIFY(withoutEnds(maze) == withoutEnds(blocks));
    }

    void aPerfectMazeTellsKindsOfWallFromKindsOfFloor()
    {
        const Maze maze = toBlocks(withClosedBorder(perfectMaze(7, 5)));
        const QByteArray ids = tableOf(maze, ",", [&maze](Position at) {
            return QByteArray::number(1 + 2 * int(maze.isSolid(maze.grid().cellAt(at)))
                                      + (at.x + at.y) % 3 % 2);
        });
        QVERIFY(mazeFrom(mapWith(layerOf("a", ids), {15, 11})) == withoutEnds(maze));
    }

    void manyIdsWithTheFloorInPiecesAreAskedAbout()
    {
        const Maze maze = toBlocks(withClosedBorder(perfectMaze(7, 5)));
        const QByteArray ids = tableOf(maze, ",", [&maze](Position at) {
            const bool isBridge = at == Position{7, 5};
            return QByteArray::number(maze.isSolid(maze.grid().cellAt(at)) ? 1 + at.y
                                                                           : 20 + int(isBridge));
        });
        QVERIFY(!candidatesFor(mapWith(layerOf("a", ids), {15, 11})).empty());
    }

    void aRareIdInTheOpenIsAskedAbout()
    {
        const QByteArray ids = tableOf(toBlocks(perfectMaze(7, 5)), ",", [](Position at) {
            const bool isWall = at.x % 14 == 0 || at.y % 10 == 0 || (at.x % 4 == 0 && at.y < 6);
            return QByteArray::number(at == Position{6, 8} ? 29 : 1 + 19 * int(isWall));
        });
        QVERIFY(candidatesFor(mapWith(layerOf("a", ids), {15, 11})).size() >= 2);
    }

    void dotsAlongTheCorridorsOfTheOnlyLayerAreNoWalls()
    {
        const Maze maze = toBlocks(withClosedBorder(perfectMaze(12, 9)));
        const QByteArray ids = tableOf(maze, ",", [&maze](Position at) {
            if (maze.isSolid(maze.grid().cellAt(at)))
                return QByteArray::number(1 + at.y % 12);
            return QByteArray(at.y < 8 ? "0" : "35");
        });
        QVERIFY(mazeFrom(mapWith(layerOf("a", ids), {25, 19})) == withoutEnds(maze));
    }
};

MAZEWRIGHT_SUITE(TiledGuessTest)

} // namespace mazewright

#include "tiledguesstest.moc"
