#include "formats/walls/cellwalls.h"
#include "qtbase/qtext.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "tiledsamples.h"

namespace mazewright {

/// What the tilesets, layers and objects of a Tiled map say about its walls and ends.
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

    void hiddenWallsAreADraftOnlyIfTheyMakeAnotherMaze()
    {
        const auto mazeOf = [](const Maze &shown, const Maze &hidden) {
            return mazeFrom(mapWith(
                layerOf("Art", idsOf(shown, "0"))
                    + layerOf("Walls", idsOf(hidden, "0")).replace("name=", "visible='0' name="),
                {15, 11}));
        };
        QVERIFY(mazeOf(closedMaze(1), closedMaze(2)) == closedMaze(1));
        Maze withSecretDoor = closedMaze(1);
        for (int x = 1; x < 14; x += 2)
            withSecretDoor.setSolid(withSecretDoor.grid().cellAt({x, 4}), false);
        QVERIFY(mazeOf(closedMaze(1), withSecretDoor) == withSecretDoor);
    }

    void aHiddenLevelKeepsItsEnds()
    {
        const auto level = [](int seed, const QByteArray &y) {
            return layerOf("Walls", idsOf(closedMaze(seed), "0"))
                   + "<objectgroup><object name='start' x='15' y='" + y
                   + "'/><object name='goal' x='135' y='" + y + "'/></objectgroup>";
        };
        QVERIFY(mazeFrom(mapWith(inHiddenGroup(level(2, "95")) + level(1, "15"), {15, 11}))
                == mazeFrom(mapWith(level(1, "15"), {15, 11})));
    }

    void aHiddenCopyAddsNeitherWallsNorEnds()
    {
        const auto level = [](const Maze &maze, const QByteArray &x) {
            return layerOf("Collision", idsOf(maze, "0"))
                   + "<objectgroup name='a'><object name='start' x='" + x
                   + "' y='15'/></objectgroup>";
        };
        Maze edited = closedMaze(1);
        edited.setSolid(edited.grid().cellAt({13, 9}), true);
        const QByteArray shown = level(closedMaze(1), "15");
        const QByteArray copy = level(edited, "35");
        const QByteArray flat = QByteArray(copy)
                                    .replace("name='Collision'", "name='Walls' visible='0'")
                                    .replace("name='a'", "visible='0'");
        for (const QByteArray &hidden : {inHiddenGroup(copy), flat})
            QVERIFY(mazeFrom(mapWith(hidden + shown, {15, 11}))
                    == mazeFrom(mapWith(shown, {15, 11})));
    }

    void aHiddenGroupMayHoldTheMissingEnd()
    {
        QCOMPARE(
            tilesIn(mazeFrom(mapWith(
                layerOf("Walls", "0,9,0,0,0,0")
                + "<objectgroup><object name='player' x='5' y='5'/></objectgroup>"
                + inHiddenGroup("<objectgroup><object name='exit' x='25' y='5'/></objectgroup>")))),
            "S#G\n   \n");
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

    void aWrittenMapSaysWhatCollidesAndWhatItCosts()
    {
        Maze maze = toBlocks(perfectMaze(4, 4));
        maze.setCost(maze.grid().cellAt({3, 3}), MudCost);
        for (const char *id : {"tmx", "tmj"}) {
            // Without their types, only the properties tell what the tiles are.
            QByteArray map = encodedAs(id, maze).bytes;
            map.replace(R"("wall")", R"("a")")
                .replace(R"("mud")", R"("b")")
                .replace(R"("walls")", R"("c")");
            const Loaded loaded = decodePuzzle(map, "map");
            QVERIFY(loaded.puzzle.maze == maze);
            QVERIFY(loaded.notes.empty());
        }
    }

    void aTileMaySayThatItCannotBeWalkedOn()
    {
        for (const QByteArray property : {"name='isWalkable' value='false'",
                                          "name='passable' value='no'", "name='type' value='wall'"})
            QCOMPARE(tilesIn(withoutEnds(mazeFrom(mapWith(
                         "<tileset firstgid='1'><tile id='1'><properties><property " + property
                         + "/></properties></tile></tileset>" + layerOf("a", "1,2,1,2,2,2"))))),
                     " # \n###\n");
    }

    void whatIsPassedOverIsNamedWithItsCause()
    {
        const Scratch scratch;
        scratch.write("huge.tsx", QByteArray(17'000'000, ' '));
        const QByteArray walls = layerOf("Walls", "0,9,0,0,0,0");
        const auto noteOn = [&](const QByteArray &more) {
            return toQString(loadPuzzle(scratch.write("a.tmx", mapWith(more + walls))).notes.at(0));
        };
        VERIFY_CONTAINS(noteOn("<tileset firstgid='1' source='huge.tsx'/>"), "16 MB");
        VERIFY_CONTAINS(noteOn("<objectgroup><object name='goal' x='95' y='5'/></objectgroup>"),
                        "outside the map");
        QByteArray tilesets;
        for (int index = 0; index <= 200; ++index)
            tilesets += "<tileset firstgid='1' source='" + QByteArray::number(index) + "'/>";
        VERIFY_CONTAINS(errorOf([&] { noteOn(tilesets); }), "limit of 200");
    }

    void wallsAsPolylinesAreNamed()
    {
        const QByteArray map = mapWith(layerOf("ground", "1,1,1,1,1,1")
                                       + "<objectgroup name='walls'><object x='0' y='10'><polyline "
                                         "points='0,0 20,0'/></object></objectgroup>");
        VERIFY_CONTAINS(errorOf([&] { mazeFrom(map); }), "polylines");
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

    void anEndAmongTheCollisionsIsNoWall()
    {
        QCOMPARE(tilesIn(mazeFrom(mapWith(
                     layerOf("ground", "1,1,1,1,1,1")
                     + "<objectgroup name='collision'><object x='0' y='10' width='10' height='10'/>"
                       "<object name='exit' x='20' y='0' width='10' height='10'/></objectgroup>"))),
                 "  G\n#  \n");
    }

    void aLayerOfHitboxesIsOneOfCollisions()
    {
        QCOMPARE(tilesIn(mazeFrom(
                     mapWith(layerOf("wall", "9,9,9,9,0,9") + layerOf("hitbox", "5,0,5,5,0,5")))),
                 "# #\n# #\n");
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
