#include "base/catalogue.h"
#include "book/bookexport.h"
#include "book/cover.h"
#include "book/fillsection.h"
#include "book/ownpages.h"
#include "book/preflight.h"
#include "drawing/storedpicture.h"
#include "qtbase/qtext.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <QImage>
#include <QProcess>
#include <QRegularExpression>

namespace mazewright {

namespace {

QByteArrayList rowsOf(const QString &program, const QStringList &arguments)
{
    return outputOf(program, arguments).trimmed().split('\n').mid(2);
}

bool hasInches(const QString &pdf, QSizeF inches)
{
    static const QRegularExpression size(R"(Page size:\s+([\d.]+) x ([\d.]+))");
    const QRegularExpressionMatch match = size.match(QString::fromUtf8(outputOf("pdfinfo", {pdf})));
    return std::hypot(match.captured(1).toDouble() / 72 - inches.width(),
                      match.captured(2).toDouble() / 72 - inches.height())
           < 0.0003;
}

bool showsColour(const QString &pdf, int page)
{
    return !QImage::fromData(
                outputOf("pdftoppm", {"-r", "30", "-f", QString::number(page), "-singlefile", pdf}))
                .allGray();
}

QString findingsOf(const Book &book)
{
    QStringList findings;
    for (const Finding &finding : preflight(book))
        findings.append(toQString(finding.message()));
    return findings.join(u'\n');
}

} // namespace

class UploadTest : public QObject
{
    Q_OBJECT

    Progress m_progress;
    Scratch m_scratch;
    Book m_children;

private slots:
    void initTestCase()
    {
        m_children = findById(bookPresets(), "children")->make();
        fillSections(m_children, m_progress);
    }

    void interiorAndCoverAreSoundVectorsOfTheExactSize()
    {
        QCOMPARE(findingsOf(m_children), "");
        QVERIFY(faultsOfCover(m_children).empty());
        QCOMPARE(Pagination(m_children).pageCount(), 40);
        const QString interior =
            m_scratch.write("interior.pdf", encodeBookPdf(m_children, m_progress));
        const QString cover = m_scratch.write("cover.pdf", encodeCoverPdf(m_children));
        for (const QString &pdf : {interior, cover}) {
            QCOMPARE(QProcess::execute("qpdf", {"--check", pdf}), 0);
            QVERIFY(rowsOf("pdfimages", {"-list", pdf}).isEmpty());
            const QByteArrayList fonts = rowsOf("pdffonts", {pdf});
            QVERIFY(!fonts.isEmpty());
            for (const QByteArray &font : fonts)
                QCOMPARE(font.simplified().split(' ').end()[-5], "yes");
        }
        QVERIFY(hasInches(interior, {8.5, 11}) && hasInches(cover, {17.34008, 11.25}));
        QVERIFY(showsColour(cover, 1));
        for (int page = 1; page <= 40; page += 3)
            QVERIFY2(!showsColour(interior, page), qPrintable(QString::number(page)));
    }

    void colourPaperAndBleedChangeThePages()
    {
        Book book = m_children;
        book.entries.resize(1, book.entries.front());
        book.layout.paper = Paper::Colour;
        book.layout.bleed = true;
        const QString pdf = m_scratch.write("colour.pdf", encodeBookPdf(book, m_progress));
        QVERIFY(showsColour(pdf, 4) && hasInches(pdf, {8.625, 11.25}));
    }

    void ownArtIsFlattenedAndCheckedForItsResolution()
    {
        QImage art(600, 800, QImage::Format_ARGB32);
        art.fill(QColor(200, 0, 0, 100));
        Book book = m_children;
        book.entries.resize(1, book.entries.front());
        insertOwnPage(book, 3, fullPagePicture(book.layout, storedPictureOf(art)));
        VERIFY_CONTAINS(findingsOf(book), "page 3: a picture prints at 69 dpi, under 300");
        VERIFY_CONTAINS(findingsOf(book), "turn on bleed");
        const QString pdf = m_scratch.write("art.pdf", encodeBookPdf(book, m_progress));
        const QByteArrayList images = rowsOf("pdfimages", {"-list", pdf});
        QCOMPARE(images.size(), 1);
        QVERIFY2(images.first().simplified().contains("image 600 800")
                     && !images.first().contains("jpeg"),
                 images.first());
    }

    void trimsAndPageLimitsGoByThePrintersTable()
    {
        Book book = m_children;
        book.layout.page = QSizeF(8.5, 8.5) * MillimetresPerInch;
        QCOMPARE(book.layout.rules.mostPagesFor(book.layout.page, Paper::White), 590);
        QCOMPARE(book.layout.rules.mostPagesFor(book.layout.page, Paper::Cream), 550);
        book.layout.page = QSizeF(11, 8.5) * MillimetresPerInch;
        VERIFY_CONTAINS(findingsOf(book), "these are 11 x 8.5 in");
    }

    void picturesOfSingleMazesAreBlackToo()
    {
        Book book = m_children;
        book.entries.resize(1, book.entries.front());
        exportBookFiles(book, BookFiles::PerMaze, *findById(formats(), "png"),
                        m_scratch.path("m{n}.png"), m_progress);
        for (const QString name : {"m1.png", "m1-solution.png"}) {
            const QImage picture(m_scratch.path(name));
            QVERIFY(!picture.isNull() && picture.allGray());
        }
    }
};

MAZEWRIGHT_SUITE(UploadTest)

} // namespace mazewright

#include "uploadtest.moc"
