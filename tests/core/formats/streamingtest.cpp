#include "base/catalogue.h"
#include "formats/picturecontent.h"
#include "formats/puzzlepages.h"
#include "formats/raster.h"
#include "formats/squarelayout.h"
#include "formats/textbuffer.h"
#include "generators/generatorrun.h"
#include "qtbase/files.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QPdfWriter>
#include <QXmlStreamReader>

namespace mazewright {
namespace {

Puzzle seededPuzzle(const GridSpec &spec)
{
    return {generate(Grid::create(spec), {.seed = 5}), "Groß"};
}

/// The pieces in which the format gives its file.
QByteArrayList piecesOf(const char *id, const Puzzle &puzzle, const WriteOptions &options = {})
{
    QByteArrayList pieces;
    streamPuzzle(puzzle, *findById(formats(), id), options,
                 [&pieces](QByteArrayView piece) { pieces.append(piece.toByteArray()); });
    return pieces;
}

QImage greyPageOf(const QString &pdf)
{
    return QImage::fromData(outputOf("pdftoppm", {"-r", "300", "-gray", "-singlefile", pdf}))
        .convertToFormat(QImage::Format_Grayscale8);
}

/// Of the bytes of two pictures, the share that differ visibly.
double shareUnlike(const QImage &one, const QImage &other)
{
    if (one.isNull() || one.size() != other.size() || one.format() != other.format())
        return 1;
    qint64 unlike = 0;
    const int length = one.width() * one.depth() / 8;
    for (int y = 0; y < one.height(); ++y) {
        const uchar *first = one.constScanLine(y);
        const uchar *second = other.constScanLine(y);
        if (std::equal(first, first + length, second))
            continue;
        for (int x = 0; x < length; ++x)
            unlike += int(std::abs(first[x] - second[x]) > 80);
    }
    return double(unlike) / length / one.height();
}

} // namespace

class StreamingTest : public QObject
{
    Q_OBJECT

private slots:
    void numbersAreRoundedAndShort()
    {
        TextBuffer text(3);
        for (const double number : {0.0, 12.0, -0.5, 1.0625001, 0.9999, -0.0001, 7.05})
            text << number << " ";
        text << -42;
        QCOMPARE(text.bytes().toByteArray(), "0 12 -0.5 1.063 1 0 7.05 -42");
    }

    void aLargePdfLooksAsQtWouldDrawIt()
    {
        const Scratch scratch;
        const QSizeF points(288, 288);
        for (const GridSpec &spec : {GridSpec{"square", 160, 160}, GridSpec{"blocks", 451, 451},
                                     GridSpec{"polar", 90, 90}}) {
            Notes notes;
            Puzzle puzzle = seededPuzzle(spec);
            puzzle.look.wallColour = Qt::darkGreen;
            const Printout printout = printoutOf(puzzle, {.page = points * 25.4 / 72}, notes);
            const QByteArray pdf = encodePdf(printout);
            QVERIFY(pdf.contains("/Subtype /Form"));
            QVERIFY(!pdf.contains("/Subtype /Image"));
            const QString ours = scratch.write("ours.pdf", pdf);
            QVERIFY(outputOf("qpdf", {"--check", ours}).contains("No syntax or stream encoding"));
            {
                QPdfWriter writer(scratch.path("qt.pdf"));
                writer.setPageSize(QPageSize(points, QPageSize::Point));
                writer.setPageMargins({});
                paintPrintout(printout, writer);
            }
            QCOMPARE_LT(shareUnlike(greyPageOf(ours), greyPageOf(scratch.path("qt.pdf"))), 0.001);
        }
    }

    void aPictureInBandsHasNoSeams()
    {
        for (const char *grid : {"square", "blocks", "hex"}) {
            Notes notes;
            const WriteOptions options{.solution = true};
            const PictureContent content(seededPuzzle({grid, 75, 75}), options, notes);
            const Sheet sheet = content.sheet(options);
            const double scale = 3500 / sheet.size.width();
            const auto draw = [&](Canvas &canvas) { content.draw(sheet, canvas); };
            const QImage whole = rasterise(sheet.size, scale, draw);
            int rows = 0;
            double worst = 0;
            rasteriseInBands(sheet.size, scale, draw, false, [&](const QImage &band, int top) {
                QCOMPARE_LT(band.height(), whole.height());
                QCOMPARE(top, std::exchange(rows, top + band.height()));
                worst =
                    std::max(worst, shareUnlike(band, whole.copy(band.rect().translated(0, top))));
            });
            QCOMPARE(rows, whole.height());
            QCOMPARE_LT(worst, 1e-5);
        }
    }

    void aPngInPiecesIsWhole()
    {
        const Puzzle puzzle = seededPuzzle({"square", 9, 9});
        for (const bool isTransparent : {false, true}) {
            const QByteArrayList pieces =
                piecesOf("png", puzzle, {.pixelWidth = 3300, .transparent = isTransparent});
            QCOMPARE_GT(pieces.size(), 1);
            const QImage picture = QImage::fromData(pieces.join());
            QCOMPARE(picture.width(), 3300);
            QCOMPARE(picture.text("Title"), puzzle.title);
            QCOMPARE(picture.pixel(picture.rect().bottomRight()), isTransparent ? 0 : 0xffffffff);
        }
    }

    void thePixelsOfThinWallsAreThoseOfTheirTiles()
    {
        const Puzzle puzzle = seededPuzzle({"square", 7, 150});
        for (const bool keepsOpenings : {false, true}) {
            const WriteOptions options{.keepOpenings = keepsOpenings};
            QCOMPARE(shareUnlike(QImage::fromData(piecesOf("pixels", puzzle, options).join()),
                                 toPixels(layOutTiles(puzzle.maze, options))),
                     0.0);
        }
    }

    void aGraphAndAnSvgInPiecesAreWhole()
    {
        const QByteArrayList graph = piecesOf("graph", seededPuzzle({"square", 80, 80}));
        QCOMPARE_GT(graph.size(), 1);
        const QJsonDocument json = QJsonDocument::fromJson(graph.join());
        QCOMPARE(json["nodes"].toArray().size(), 6400);
        QCOMPARE(json["links"].toArray().size(), 6399);
        QCOMPARE(json["edges"], json["links"]);

        const QByteArrayList svg = piecesOf("svg", seededPuzzle({"square", 700, 700}));
        QCOMPARE_GT(svg.size(), 1);
        QXmlStreamReader xml(svg.join());
        while (!xml.atEnd())
            xml.readNext();
        QVERIFY(!xml.hasError());
    }

    void aStreamThatFailsHalfWayLeavesTheOldFile()
    {
        const Scratch scratch;
        const QString path = scratch.write("old", "precious");
        const Puzzle puzzle = seededPuzzle({"square", 200, 200});
        for (const char *id : {"pdf", "png", "pixels", "svg", "graph"}) {
            const FullDisk disk(5000);
            VERIFY_CONTAINS(
                errorOf([&] { savePuzzle(puzzle, *findById(formats(), id), {}, path); }),
                "cannot write " + path);
        }
        QVERIFY_THROWS_EXCEPTION(Cancelled, streamFile(path, [](const ByteSink &sink) {
                                     sink("half");
                                     throw Cancelled();
                                 }));
        QCOMPARE(scratch.read("old"), "precious");
        QCOMPARE(scratch.names(), {"old"});
    }
};

MAZEWRIGHT_SUITE(StreamingTest)

} // namespace mazewright

#include "streamingtest.moc"
