#include "formats/walls/cellwalls.h"
#include "formatsamples.h"
#include "qtbase/qtext.h"
#include "reshape/blocklattice.h"
#include "support/scratch.h"
#include "support/suite.h"

namespace mazewright {
namespace {

QByteArray mapWith(const QByteArray &content, QSize size = {3, 2})
{
    return QString("<map orientation='orthogonal' width='%1' height='%2' tilewidth='10' "
                   "tileheight='10'>")
               .arg(size.width())
               .arg(size.height())
               .toUtf8()
           + content + "</map>";
}

QByteArray layerOf(const QByteArray &name, const QByteArray &ids)
{
    return "<layer name='" + name + "'><data encoding='csv'>" + ids + "</data></layer>";
}

QByteArray inHiddenGroup(const QByteArray &layers)
{
    return "<group visible='0'>" + layers + "</group>";
}

/// Of 15 x 11 tiles.
Maze closedMaze(int seed)
{
    return withoutEnds(toBlocks(withClosedBorder(perfectMaze(7, 5, seed))));
}

QByteArray idsOf(const Maze &blocks, const char *floor)
{
    return tableOf(blocks, ",", [&](Position at) {
        return QByteArray(blocks.isSolid(blocks.grid().cellAt(at)) ? "20" : floor);
    });
}

QByteArray tilesIn(const Maze &maze)
{
    return encodedAs("text", maze).bytes;
}

} // namespace

class TiledTest : public QObject
{
    Q_OBJECT

private slots:
    void tilesetsAndTemplatesAreReadFromBesideTheMap()
    {
        const Scratch scratch;
        scratch.write("set.tsx", "<tileset><tile id='0' class='Wall'/></tileset>");
        scratch.write("hero.tj", R"({"object": {"type": "player"}})");
        const QByteArray map = mapWith(
            "<tileset firstgid='5' source='set.tsx'/>" + layerOf("a", "6,5,6,6,7,6")
            + "<objectgroup offsetx='10'><object template='hero.tj' x='15' y='5'/></objectgroup>");
        QCOMPARE(tilesIn(loadPuzzle(scratch.write("a.tmx", map)).puzzle.maze), " #S\n   \n");
        VERIFY_CONTAINS(
            QString::fromStdString(
                decodePuzzle(map, "pasted", {.wallCharacters = "5"}).notes.at(0).toString()),
            "set.tsx");
    }

    void wallsMayBeLayersOrShapes()
    {
        const QByteArray ground = layerOf("ground", "1,1,1,1,1,1");
        QCOMPARE(tilesIn(mazeFrom(mapWith("<group name='Walls'>" + layerOf("b", "0,9,0,0,0,0")
                                          + "</group>" + ground))),
                 " # \n   \n");
        QCOMPARE(tilesIn(mazeFrom(mapWith(ground
                                          + "<objectgroup name='collision'><object x='10' y='10' "
                                            "width='20' height='10'/></objectgroup>"))),
                 "   \n ##\n");
    }

    void aLayerMaySayThatItCollides()
    {
        const QByteArray rocks =
            layerOf("a", "0,9,0,0,0,0")
                .replace("<data",
                         "<properties><property name='collider' value='true'/></properties><data");
        QCOMPARE(tilesIn(mazeFrom(
                     mapWith(rocks + layerOf("b", "1,0,1,1,1,0")
                             + "<objectgroup><object name='PlayerSpawn' x='5' y='5'/><object "
                               "name='PlayerExit' x='25' y='5'/></objectgroup>"))),
                 "S#G\n   \n");
    }

    void sceneryBesideTheWallsIsNoWall()
    {
        const QByteArray more = layerOf("Walls 2", "5,0,0,0,0,0");
        for (const QByteArray &scenery :
             {layerOf("Wall shadows", "5,0,0,0,0,0"), layerOf("Below walls", "5,0,0,0,0,0"),
              QByteArray(more).replace("name=", "visible='0' name="),
              QByteArray(more).replace(
                  "<data",
                  "<properties><property name='collides' value='false'/></properties><data")})
            QCOMPARE(tilesIn(mazeFrom(mapWith(layerOf("Walls", "0,9,0,0,0,0") + scenery))),
                     " # \n   \n");
        QCOMPARE(tilesIn(mazeFrom(mapWith(layerOf("Walls", "0,9,0,0,0,0") + more))), "## \n   \n");
    }

    void aLayerOfCollisionsThatTracesTheWallsOpensTheirDoors()
    {
        const QByteArray walls = layerOf("Walls", "9,9,9,9,0,9");
        QCOMPARE(tilesIn(mazeFrom(mapWith(walls + layerOf("Collision", "5,0,5,5,0,5")))),
                 "# #\n# #\n");
        QCOMPARE(tilesIn(mazeFrom(mapWith(layerOf("Walls", "9,9,9,0,0,0")
                                          + layerOf("Collision", "0,0,0,5,0,0")))),
                 "###\n#  \n");
    }

    void aSecondKindOfFloorIsNeverTakenForAWall()
    {
        const Maze maze = withoutEnds(toBlocks(withClosedBorder(perfectMaze(7, 5))));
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
        Maze maze = withoutEnds(toBlocks(withClosedBorder(perfectMaze(7, 5))));
        const CellId exit = maze.grid().cellAt({14, 5});
        QByteArrayList ids;
        for (CellId tile = 0; tile < maze.grid().cellCount(); ++tile)
            ids << (maze.isSolid(tile) ? "33" : "30");
        ids[exit] = "46";
        maze.setSolid(exit, false);
        maze.setEnds({NoCell, {exit}});
        QVERIFY(mazeFrom(mapWith(layerOf("a", ids.join(',')), {15, 11})) == maze);
    }

    void tilesMayBeCellsWithAPropertyForEachSide()
    {
        const Maze maze = withoutEnds(withClosedBorder(perfectMaze(7, 5)));
        QByteArray tileset = "<tileset firstgid='1'>";
        for (int id = 0; id < 16; ++id) {
            tileset += "<tile id='" + QByteArray::number(id) + "'><properties>";
            for (int side = 0; const QByteArray name : {"Up", "Right", "Down", "Left"})
                tileset += "<property name='prevent" + name + "' value='"
                           + (((15 - id) >> side++ & 1) != 0 ? "true" : "false") + "'/>";
            tileset += "</properties></tile>";
        }
        const QByteArray ids = tableOf(maze, ",", [&maze](Position cell) {
            return QByteArray::number(16 - wallsOf(maze, cell).bits());
        });
        const QByteArray map = mapWith(
            tileset + "</tileset>" + layerOf("a", ids.chopped(1).replace('\n', ',')), {7, 5});
        const Loaded loaded = decodePuzzle(map, "a.tmx");
        QVERIFY(withoutEnds(loaded.puzzle.maze) == maze);
        VERIFY_CONTAINS(toQString(loaded.notes.front()), "true or listed as walls");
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

    void ofTwoMazesTheOneThatIsShownIsTaken()
    {
        for (const auto &[name, floor] : {std::pair("Layer", "1"), {"Collision", "0"}}) {
            const QByteArray shown = layerOf(name, idsOf(closedMaze(1), floor));
            const QByteArray other = layerOf(name, idsOf(closedMaze(2), floor));
            const QByteArray hidden = QByteArray(other).replace("name=", "visible='0' name=");
            for (const QByteArray &layers :
                 {shown + hidden, hidden + shown, shown + inHiddenGroup(other)})
                QVERIFY(mazeFrom(mapWith(layers, {15, 11})) == closedMaze(1));
            QVERIFY(mazeFrom(mapWith(hidden, {15, 11})) == closedMaze(2));
        }
    }

    void aHiddenGroupMayHoldTheInnerWalls()
    {
        Maze border = closedMaze(1);
        for (CellId tile = 0; tile < border.grid().cellCount(); ++tile)
            border.setSolid(tile, !border.grid().borderSides(tile).isEmpty());
        const QByteArray layers = layerOf("Walls", idsOf(border, "0"))
                                  + inHiddenGroup(layerOf("Walls", idsOf(closedMaze(1), "0")));
        const Loaded loaded = decodePuzzle(mapWith(layers, {15, 11}), "map.tmx");
        QVERIFY(loaded.puzzle.maze == closedMaze(1));
        VERIFY_CONTAINS(toQString(loaded.notes.at(0)), "hidden layer");
    }

    void anObjectMayBeAWallInAnyLayer()
    {
        QCOMPARE(tilesIn(mazeFrom(mapWith(
                     layerOf("Walls", "0,9,0,0,0,0")
                     + "<objectgroup><object type='wall' x='0' y='10' width='10' height='10'/>"
                       "<object x='20' y='10' width='10' height='10'/></objectgroup>"))),
                 " # \n#  \n");
    }

    void aMapWithNoTilesIsNoMaze()
    {
        QVERIFY(!mazeOrNothingFrom(mapWith(layerOf("a", "0,0,0,0,0,0"))));
    }

    void anInfiniteMapIsTheSameInXmlAndJson()
    {
        const Maze xml = mazeFrom(
            mapWith("<layer name='walls'><data encoding='csv'><chunk x='-2' y='-2' width='2' "
                    "height='2'>0,0,1,0</chunk>"
                    "<chunk x='0' y='0' width='2' height='2'>1,0,0,0</chunk></data></layer>"));
        QCOMPARE(tilesIn(xml), "#  \n  #\n");
        QVERIFY(
            xml
            == mazeFrom(
                R"({"infinite": true, "tilewidth": 10, "tileheight": 10, "layers": [{"name": "walls", "chunks": [
            {"x": -2, "y": -2, "width": 2, "height": 2, "data": [0, 0, 1, 0]},
            {"x": 0, "y": 0, "width": 2, "height": 2, "data": [1, 0, 0, 0]}]}]})"));
    }

    void endsMayBeTilesOrLayers()
    {
        const QByteArray walls = layerOf("walls", "0,1,0,0,0,0");
        QCOMPARE(tilesIn(mazeFrom(mapWith(walls + layerOf("Start", "4,0,0,0,0,0")
                                          + layerOf("exit", "0,0,0,0,0,4")))),
                 "S# \n  G\n");
        QCOMPARE(tilesIn(mazeFrom(mapWith(
                     "<tileset firstgid='1'><tile id='1' type='player'/><tile id='2'><properties>"
                     "<property name='goal' value='true'/></properties></tile></tileset>"
                     + walls + layerOf("things", "0,0,2,3,0,0")))),
                 " #S\nG  \n");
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

    void mudAndWaterSurvive()
    {
        Maze maze = toBlocks(perfectMaze(4, 4));
        maze.setCost(maze.grid().cellAt({3, 3}), MudCost);
        maze.setCost(maze.grid().cellAt({5, 3}), WaterCost);
        for (const char *id : {"tmx", "tmj"}) {
            const Encoded map = encodedAs(id, maze);
            QVERIFY(map.notes.empty());
            QVERIFY(mazeFrom(map.bytes) == maze);
        }
    }

    void theBorderAndTheInnerWallsMayLieInTwoLayers()
    {
        const Maze maze = withoutEnds(toBlocks(withClosedBorder(perfectMaze(7, 5))));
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

    void wallsAsPolylinesAreNamed()
    {
        const QByteArray map = mapWith(layerOf("ground", "1,1,1,1,1,1")
                                       + "<objectgroup name='walls'><object x='0' y='10'><polyline "
                                         "points='0,0 20,0'/></object></objectgroup>");
        VERIFY_CONTAINS(errorOf([&] { mazeFrom(map); }), "polylines");
    }

    void anIdThatFillsARoomBesideTheFloorIsAskedAbout()
    {
        const Maze maze = withoutEnds(toBlocks(withClosedBorder(perfectMaze(7, 5))));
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

    void anOffsetCutsNothingOff()
    {
        const QByteArray walls = layerOf("walls", "0,9,0,9,0,0");
        const QByteArray group = "<group offsetx='20' offsety='10'>" + walls + "</group>";
        QCOMPARE(tilesIn(mazeFrom(mapWith(group))), " # \n#  \n");
        QCOMPARE(tilesIn(mazeFrom(mapWith(layerOf("ground", "1,1,1,1,1,1") + group))),
                 "     \n   # \n  #  \n");
    }

    void aSmallCollisionShapeIsAThingToPickUp()
    {
        const auto tile = [](const QByteArray &id, const QByteArray &box) {
            return QByteArray("<tile id='" + id + "'><objectgroup><object " + box
                              + "/></objectgroup></tile>");
        };
        QCOMPARE(tilesIn(mazeFrom(mapWith("<tileset firstgid='1' tilewidth='10' tileheight='10'>"
                                          + tile("0", "x='0' y='4' width='10' height='2'")
                                          + tile("1", "x='3' y='3' width='4' height='4'")
                                          + "</tileset>" + layerOf("a", "1,2,0,0,2,1")))),
                 "#  \n  #\n");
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

    void anEndAmongTheCollisionsIsNoWall()
    {
        QCOMPARE(tilesIn(mazeFrom(mapWith(
                     layerOf("ground", "1,1,1,1,1,1")
                     + "<objectgroup name='collision'><object x='0' y='10' width='10' height='10'/>"
                       "<object name='exit' x='20' y='0' width='10' height='10'/></objectgroup>"))),
                 "  G\n#  \n");
    }

    void aRareIdInTheOpenIsAskedAbout()
    {
        const QByteArray ids = tableOf(toBlocks(perfectMaze(7, 5)), ",", [](Position at) {
            const bool isWall = at.x % 14 == 0 || at.y % 10 == 0 || (at.x % 4 == 0 && at.y < 6);
            return QByteArray::number(at == Position{6, 8} ? 29 : 1 + 19 * int(isWall));
        });
        QVERIFY(candidatesFor(mapWith(layerOf("a", ids), {15, 11})).size() >= 2);
    }

    void aLayerOfHitboxesIsOneOfCollisions()
    {
        QCOMPARE(tilesIn(mazeFrom(
                     mapWith(layerOf("wall", "9,9,9,9,0,9") + layerOf("hitbox", "5,0,5,5,0,5")))),
                 "# #\n# #\n");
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

    void aPlayersFinishIsNoStart()
    {
        const QByteArray point =
            "<objectgroup><object name='EndPoint' x='25' y='15'/></objectgroup>";
        QCOMPARE(tilesIn(mazeFrom(mapWith(layerOf("walls", "0,9,0,0,0,0") + point))), " # \n  G\n");
        const QByteArray objects = "<objectgroup><object name='playerFinish' x='25' y='15'/>"
                                   "<object name='playerStart' x='5' y='5'/></objectgroup>";
        QCOMPARE(tilesIn(mazeFrom(mapWith(layerOf("walls", "0,9,0,0,0,0") + objects))),
                 "S# \n  G\n");
    }

    void aLayerOfFloorsAndWallsIsNotAllWall()
    {
        for (const char *name : {"floor and walls", "walls_and_ground"})
            QCOMPARE(tilesIn(mazeFrom(mapWith(layerOf(name, "9,4,9,0,4,9")
                                              + layerOf("collide", "5,0,5,5,0,5")))),
                     "# #\n# #\n");
    }
};

MAZEWRIGHT_SUITE(TiledTest)

} // namespace mazewright

#include "tiledtest.moc"
