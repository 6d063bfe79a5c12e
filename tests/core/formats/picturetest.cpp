#include "base/catalogue.h"
#include "formats/format.h"
#include "generators/generatorrun.h"
#include "print/pagesize.h"
#include "support/arbitrary.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace mazewright {
namespace {

QByteArray exported(const char *id, const Puzzle &puzzle, const WriteOptions &options = {})
{
    return encodePuzzle(puzzle, *findById(formats(), id), options).bytes;
}

QImage rasterised(const char *id, const QByteArray &bytes, int page = 1)
{
    if (id == std::string_view("png"))
        return QImage::fromData(bytes);
    if (id == std::string_view("pdf")) {
        const Scratch scratch;
        return QImage::fromData(
            outputOf("pdftoppm", {"-r", "100", "-f", QString::number(page), "-singlefile",
                                  scratch.write("x.pdf", bytes)}));
    }
    QSvgRenderer svg(bytes);
    QImage image(svg.defaultSize() * 2, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    svg.render(&painter);
    return image;
}

/// Finds the maze in a picture by its ink alone, and reads it as a person would.
class PictureReader
{
public:
    /// The maze must have ink at its four corners.
    PictureReader(QImage image, const Maze &maze)
        : m_image(std::move(image))
    {
        QRect ink;
        for (int y = 0; y < m_image.height(); ++y) {
            for (int x = 0; x < m_image.width(); ++x) {
                if (qGray(m_image.pixel(x, y)) < 128)
                    ink |= QRect(x, y, 1, 1);
            }
        }
        const double overhang = maze.grid().hasBlocks() ? 0 : Look().wallWidth() / 2;
        m_pitch = ink.width() / (maze.grid().columns() + 2 * overhang);
        m_origin =
            Point{double(ink.left()), double(ink.top())} + Point{overhang, overhang} * m_pitch;
    }

    bool isDark(Point point) const
    {
        const Point pixel = m_origin + point * m_pitch;
        return qGray(m_image.pixel(int(pixel.x), int(pixel.y))) < 128;
    }

    bool showsExactly(const Maze &maze) const
    {
        const Geometry &geometry = maze.grid().geometry();
        for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
            if (isDark(geometry.centre(cell)) != maze.isSolid(cell))
                return false;
            for (Side side = 0; side < 4 && !maze.grid().hasBlocks(); ++side) {
                const Edge edge = geometry.edge({cell, side});
                for (const double share : {0.2, 0.5, 0.8}) {
                    if (isDark(between(edge.from, edge.to, share)) == maze.isOpen({cell, side}))
                        return false;
                }
            }
        }
        return true;
    }

private:
    QImage m_image;
    Point m_origin;
    double m_pitch = 1;
};

int solutionPixels(const QImage &image)
{
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            count += qRed(pixel) > 180 && qGreen(pixel) < 80 && qBlue(pixel) < 40;
        }
    }
    return count;
}

} // namespace

class PictureTest : public QObject
{
    Q_OBJECT

private slots:
    void exportsShowExactlyTheWalls()
    {
        for (const GridSpec &spec :
             {GridSpec{"square", 1, 1}, {"square", 13, 7}, {"square", 1, 9}, {"blocks", 14, 9}}) {
            const Maze maze = generate(Grid::create(spec), {.seed = 5, .braid = 30});
            Maze other = maze;
            other.setOpen({0, West}, true);
            other.setSolid(maze.ends().start, true);
            for (const char *id : {"svg", "png", "pdf"}) {
                const PictureReader reader(
                    rasterised(id, exported(id, {maze}, {.plain = true, .dpi = 150})), maze);
                QVERIFY2(reader.showsExactly(maze), id);
                QVERIFY2(!reader.showsExactly(other), id);
            }
        }
    }

    void thePdfHasItsPageTitleAndSolutionOnASecondPage()
    {
        const Scratch scratch;
        const Puzzle puzzle{generate(Grid::create({}), {}), "Größe (1) & <b>"};
        const QByteArray pdf = exported("pdf", puzzle, {.solution = true, .page = LetterPage});
        const QString path = scratch.write("x.pdf", pdf);
        const QString info = QString::fromUtf8(outputOf("pdfinfo", {path})).simplified();
        VERIFY_CONTAINS(info, "Pages: 2");
        VERIFY_CONTAINS(info, "612 x 792");
        VERIFY_CONTAINS(QString::fromUtf8(outputOf("pdftotext", {path, "-"})).simplified(),
                        puzzle.title);
        QCOMPARE(outputOf("pdfimages", {"-list", path}).count('\n'), 2);
        QCOMPARE(solutionPixels(rasterised("pdf", pdf, 1)), 0);
        QVERIFY(solutionPixels(rasterised("pdf", pdf, 2)) > 1000);
    }

    void theSvgIsSmallInMillimetresAndKeepsTheTitleAsText()
    {
        const QString title = "</text><script>&\"é";
        const QByteArray svg =
            exported("svg", {generate(Grid::create({}), {}), title + '\x01'}, {.width = 150});
        QVERIFY(svg.size() < 5000);
        QStringList texts;
        QXmlStreamReader xml(svg);
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            QVERIFY(xml.name() != u"script");
            if (xml.name() == u"svg")
                QCOMPARE(xml.attributes().value("width"), u"150mm");
            if (xml.name() == u"title" || xml.name() == u"text")
                texts.append(xml.readElementText().trimmed());
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(texts, QStringList(2, title));
    }

    void thePngHasTheSizeAndResolutionAskedFor()
    {
        const Puzzle puzzle{generate(Grid::create({}), {})};
        const QImage image =
            QImage::fromData(exported("png", puzzle, {.pixelWidth = 1000, .dpi = 254}));
        QCOMPARE(image.width(), 1000);
        QCOMPARE(image.dotsPerMeterX(), 10'000);
        VERIFY_CONTAINS(errorOf([&] { exported("png", puzzle, {.pixelWidth = 30'000}); }),
                        "100 megapixels");
        VERIFY_CONTAINS(errorOf([&] { exported("png", puzzle, {.pixelWidth = 20}); }), "too small");
    }

    void aPosterCoversTheMazeWithOverlappingPages()
    {
        const Scratch scratch;
        const Maze maze = generate(Grid::create({"square", 12, 20}), {});
        const QByteArray pdf = exported("pdf", {maze}, {.plain = true, .posterPages = 2});
        VERIFY_CONTAINS(
            QString::fromUtf8(outputOf("pdftotext", {scratch.write("x.pdf", pdf), "-"})),
            "Row 2 of 2, column 2 of 2");

        // Trimmed at the margin of 12 mm and glued with an overlap of 6 mm, at 100 dpi.
        const auto pixels = [](double millimetres) {
            return qRound(millimetres * 100 / MillimetresPerInch);
        };
        QImage glued(pixels(2 * 186), pixels(2 * 273), QImage::Format_RGB32);
        glued.fill(Qt::white);
        QPainter painter(&glued);
        for (int page = 0; page < 4; ++page) {
            const int row = page / 2;
            painter.drawImage(pixels(page % 2 * 180), pixels(row * 267),
                              rasterised("pdf", pdf, page + 1), pixels(12) + 1, pixels(12) + 1,
                              pixels(186) - 2, pixels(273) - 2);
        }
        painter.end();
        QVERIFY(PictureReader(glued, maze).showsExactly(maze));
    }

    void pageSizesAreRead()
    {
        QCOMPARE(parsePageSize("A4"), QSizeF(210, 297));
        QCOMPARE(parsePageSize("8.5x11in"), LetterPage);
        QCOMPARE(parsePageSize("14.8x21cm"), QSizeF(148, 210));
        VERIFY_CONTAINS(errorOf([] { parsePageSize("8x10"); }), "not a page size");
        VERIFY_CONTAINS(errorOf([] { parsePageSize("0x10in"); }), "20 mm");
    }
};

MAZEWRIGHT_SUITE(PictureTest)

} // namespace mazewright

#include "picturetest.moc"
