#include "analysis/statistics.h"
#include "base/catalogue.h"
#include "drawing/figure.h"
#include "drawing/storedpicture.h"
#include "formats/format.h"
#include "formats/themefile.h"
#include "generators/generatorrun.h"
#include "making/mazerequest.h"
#include "page/arranging.h"
#include "page/drawpage.h"
#include "page/pagechecks.h"
#include "page/pagerooms.h"
#include "page/puzzlepage.h"
#include "print/pagesize.h"
#include "qtbase/qtext.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <QImage>
#include <QXmlStreamReader>

#include <set>

namespace mazewright {

namespace {

constexpr const char *RedDisc = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 "
                                "10'><circle cx='5' cy='5' r='5' fill='#ff0000'/></svg>";

QString sheetFaults(const Puzzle &puzzle)
{
    QStringList faults;
    for (const Text &fault : faultsOfSheet(pageOf(puzzle), {puzzle.maze, puzzle.look}))
        faults.append(toQString(fault));
    return faults.join(u'\n');
}

Puzzle withItem(const Puzzle &puzzle, const PageItem &item)
{
    Page page = pageOf(puzzle);
    page.items.push_back(item);
    return withPage(puzzle, page);
}

QByteArray encodedAs(const Puzzle &puzzle, std::string_view format,
                     const WriteOptions &options = {})
{
    return encodePuzzle(puzzle, *findById(formats(), format), options).bytes;
}

} // namespace

class PageTest : public QObject
{
    Q_OBJECT

    const Puzzle m_puzzle{generate(Grid::create({"square", 16, 20}), {.seed = 4})};
    const PageItem m_disc{
        .kind = PageItem::Kind::Picture, .box = {80, 120, 130, 170}, .picture = RedDisc};

private slots:
    void aPictureOverWallsIsNamedUntilItHasARoomAndPrintsAtItsSize()
    {
        for (const std::string grid : {"square", "hex", "polar", "voronoi"}) {
            const Puzzle covered =
                withItem({generate(Grid::create({grid, 16, 16}), {.seed = 4})}, m_disc);
            VERIFY_CONTAINS(sheetFaults(covered), "lies over walls");
            const Puzzle cleared = withRoomUnder(covered, m_disc.box);
            QCOMPARE(sheetFaults(cleared), "");
            QCOMPARE(measure(cleared.maze).regions, 1);

            const QImage page = QImage::fromData(encodedAs(cleared, "png", {.dpi = 254}));
            int red = 0;
            for (int x = 0; x < page.width(); ++x)
                red += int(page.pixel(x, 1450) == qRgb(255, 0, 0));
            QVERIFY2(std::abs(red - 500) < 5, qPrintable(QString::number(red)));
        }
    }

    void aRoomKeepsTheMessageAndABrokenOneIsAFault()
    {
        Puzzle puzzle = m_puzzle;
        const Message message{"U", "P", " ", "H", "E", "R", "E"};
        puzzle.maze = MazeRequest{.grid = {m_puzzle.maze.grid().spec()},
                                  .recipe = {.seed = 5, .rules = {.message = message}}}
                          .make()
                          .maze;
        const Puzzle cleared = withRoomUnder(withItem(puzzle, m_disc), m_disc.box);
        const Puzzle filled = withoutRoomAt(cleared, m_disc.box.centre());
        for (const Puzzle &each : {cleared, filled}) {
            QVERIFY(each.maze != puzzle.maze && each.maze.rules().message == message);
            QCOMPARE(brokenRuleFault(each.maze).toString(), "");
        }
        for (const auto &[cell, text] : cleared.maze.rules().texts)
            QVERIFY(!cleared.sketch.isLocked(cell));

        puzzle.maze.editRules().message.back() = "X";
        QCOMPARE(faultsOfSheet(pageOf(puzzle), {puzzle.maze, puzzle.look}).back().toString(),
                 brokenRuleFault(puzzle.maze).toString());
        QVERIFY(!brokenRuleFault(puzzle.maze).isEmpty());
    }

    void aPictureStaysInItsRoomOnOtherPaper()
    {
        const Puzzle cleared = withRoomUnder(withItem(m_puzzle, m_disc), m_disc.box);
        for (const QSizeF paper : {QSizeF(297, 210), QSizeF(148, 210), QSizeF(215.9, 279.4)})
            QCOMPARE(sheetFaults(onPaper(cleared, paper)), "");
    }

    void aPageThatIsTurnedAndTurnedBackKeepsItsType()
    {
        const Puzzle themed = builtInThemes().front().theme.appliedTo(m_puzzle, A4Page, 0);
        const Puzzle turned = onPaper(onPaper(themed, A4Page.transposed()), A4Page);
        QCOMPARE(turned.page->find(PageItem::Kind::Text)->points,
                 themed.page->find(PageItem::Kind::Text)->points);
    }

    void picturesKeepTheirVectorsAndTheirPixels()
    {
        const Scratch scratch;
        QImage photo(1500, 1000, QImage::Format_RGB32);
        photo.fill(Qt::darkCyan);
        photo.save(scratch.path("photo.png"));
        Puzzle puzzle = m_puzzle;
        puzzle.look.markers = Look::Markers::Pictures;
        puzzle.look.startPicture = loadStoredPicture(scratch.write("disc.svg", RedDisc));
        puzzle.look.goalPicture = loadStoredPicture(scratch.path("photo.png"));
        const QString pdf = scratch.write("a.pdf", encodedAs(withItem(puzzle, m_disc), "pdf"));
        const QByteArrayList images =
            outputOf("pdfimages", {"-list", pdf}).trimmed().split('\n').mid(2);
        QCOMPARE(images.size(), 1);
        VERIFY_CONTAINS(QString::fromUtf8(images.first().simplified()), "image 1500 1000");
    }

    void aSheetIsChecked()
    {
        Puzzle fine{generate(Grid::create({"square", 150, 200}), {}), {}, {.wallThickness = 2}};
        VERIFY_CONTAINS(sheetFaults(fine), "0.07 pt");
        Puzzle hidden = m_puzzle;
        hidden.title = "Title";
        VERIFY_CONTAINS(sheetFaults(withItem(hidden, {.kind = PageItem::Kind::Picture,
                                                      .box = pageOf(hidden).items.back().box,
                                                      .picture = RedDisc})),
                        "a picture lies over the text");
        Puzzle titled = m_puzzle;
        titled.title = "a\U00050000";
        VERIFY_CONTAINS(sheetFaults(titled), "no installed font");
        VERIFY_CONTAINS(sheetFaults(withItem(m_puzzle, {.kind = PageItem::Kind::Text,
                                                        .box = {180, 285, 260, 296},
                                                        .text = "Over the edge"})),
                        "too near the edge");
    }

    void anSvgHasLayersAndMayBeTransparent()
    {
        const Puzzle themed = builtInThemes().front().theme.appliedTo(m_puzzle, A4Page, 0);
        for (const Puzzle &puzzle : {m_puzzle, themed}) {
            QXmlStreamReader xml(encodedAs(puzzle, "svg", {.solution = true}));
            QStringList layers;
            for (xml.readNextStartElement(); xml.readNextStartElement(); xml.skipCurrentElement())
                layers.append(xml.attributes().value("id").toString());
            QVERIFY2(!xml.hasError() && layers.contains("walls") && layers.contains("solution"),
                     qPrintable(layers.join(u' ')));
            QCOMPARE(
                qAlpha(QImage::fromData(encodedAs(puzzle, "png", {.dpi = 30, .transparent = true}))
                           .pixel(0, 0)),
                0);
            QCOMPARE(qAlpha(QImage::fromData(encodedAs(puzzle, "png", {.dpi = 30})).pixel(0, 0)),
                     255);
        }
    }

    void everyThemeHasPairsLinesAndASoundPage()
    {
        QVERIFY(builtInThemes().size() >= 8);
        for (const NamedTheme &named : builtInThemes()) {
            std::set<QString> lines;
            for (int turn = 0; turn < 4; ++turn) {
                const Puzzle puzzle = named.theme.appliedTo(m_puzzle, A4Page, turn);
                lines.insert(puzzle.page->textOf(PageItem::Role::Instruction).value());
                QVERIFY(isStoredPicture(puzzle.look.startPicture)
                        && isStoredPicture(puzzle.look.goalPicture));
                QCOMPARE(sheetFaults(puzzle), "");
                WriteOptions options{.dpi = 30};
                QVERIFY(!QImage::fromData(encodedAs(puzzle, "png", options)).allGray());
                options.useLineArt();
                QVERIFY(QImage::fromData(encodedAs(puzzle, "png", options)).allGray());
            }
            QCOMPARE(lines.size(), 4U);
        }
    }

    void aPageIsSavedAsAThemeAndABrokenOneNamesItsFault()
    {
        const Scratch scratch;
        const PageTheme mine = PageTheme::of(withItem(m_puzzle, m_disc), "Mine <b>");
        const QByteArray file = encodeTheme(mine);
        QVERIFY(loadTheme(scratch.write("a.mazetheme", file)) == mine);
        QVERIFY(loadTheme(scratch.write("b.mazetheme",
                                        "\xef\xbb\xbf" + QByteArray(file).replace("\n", "\r\n")))
                == mine);
        VERIFY_CONTAINS(errorOf([&] {
                            loadTheme(scratch.write(
                                "c.mazetheme", QByteArray(file).replace("\"maze\"", "\"frame\"")));
                        }),
                        "exactly one maze");
    }

    void dragsSnapSizeAndTurn()
    {
        const Page page{A4Page, {m_disc}};
        const auto dragged = [&](Handle handle, Point step, double reach) {
            const Point from = handle.placeOn(m_disc, 10);
            return ItemDrag(page, 0, handle, from, {}).to(from + step, reach).page.items.front();
        };
        QCOMPARE(dragged({}, {1, 30}, 2).box.centre().x, 105.0);
        QCOMPARE(dragged({}, {1, 30}, 0).box.centre().x, 106.0);
        QVERIFY(dragged({1, 1}, {10, 2}, 0).box == Rect(80, 120, 140, 180));
        QCOMPARE(dragged({.turns = true}, {35, 34}, 2).angle, 90.0);
        QVERIFY(dragged({1, 0}, {-500, 0}, 0).box.width() > 0);
    }
};

MAZEWRIGHT_SUITE(PageTest)

} // namespace mazewright

#include "pagetest.moc"
