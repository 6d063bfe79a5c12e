#include "book/ownpages.h"

#include "base/catalogue.h"
#include "book/bookfile.h"
#include "book/contents.h"
#include "book/cover.h"
#include "book/fillsection.h"
#include "book/pagelayout.h"
#include "book/preflight.h"
#include "formats/themefile.h"
#include "qtbase/qtext.h"
#include "support/suite.h"

namespace mazewright {

class OwnPagesTest : public QObject
{
    Q_OBJECT

    Progress m_progress;

    Book themedBook(int count)
    {
        Book book{.layout = {.title = "T"}, .sections = {{.count = count, .lastLevel = 2}}};
        chooseTheme(book, book.sections.front(), "farm", &findById(builtInThemes(), "farm")->theme);
        fillSections(book, m_progress);
        return book;
    }

    static Page pageOfKind(const Book &book, std::string_view id)
    {
        return findById(ownPageKinds(), id)->make(book.layout, book.mainTheme());
    }

private slots:
    void anOwnPageGoesWhereItIsPutAndMoved()
    {
        const Book plain = themedBook(5);
        const int pages = Pagination(plain).pageCount();
        for (const int number : {1, 2, 4, 7, pages + 1}) {
            Book book = plain;
            const int index = insertOwnPage(book, number, pageOfKind(book, "blank"));
            QCOMPARE(Pagination(book).pageOfOwn(index), number);
            const int moved = moveOwnPage(book, index, 3);
            QCOMPARE(Pagination(book).pageOfOwn(moved), 3);
            QCOMPARE(Pagination(book).pageCount(), pages + 1);
        }
    }

    void ownPagesAreListedCheckedAndSaved()
    {
        Book book = themedBook(4);
        book.layout.contents = book.layout.bleed = true;
        book.layout.footer = "A line";
        for (const OwnPageKind &kind : ownPageKinds())
            insertOwnPage(book, 3, pageOfKind(book, kind.id));
        setCover(book, coverOf(book));
        QVERIFY(preflight(book).empty());
        QVERIFY(decodeBook(encodeBook(book), "a") == book);
        QStringList lines;
        for (const auto &[heading, page] : contentsOf(book, Pagination(book)))
            lines.append(heading + u' ' + QString::number(page));
        QCOMPARE(lines, QStringList(
                            {"Well done! 4", "Farm 5", "How to Play 7", "Farm 8", "Solutions 12"}));
    }

    void neighboursNeverLookAlike()
    {
        Book book = themedBook(9);
        moveEntry(book, 0, 3);
        removeEntry(book, 6);
        for (std::size_t index = 1; index < book.entries.size(); ++index) {
            QVERIFY(book.entries[index].puzzle.look.startPicture
                    != book.entries[index - 1].puzzle.look.startPicture);
            QVERIFY(usualPageOf(book, int(index)).textOf(PageItem::Role::Instruction)
                    != usualPageOf(book, int(index) - 1).textOf(PageItem::Role::Instruction));
        }
    }

    void anEditedMazeFollowsItsSectionUnlessItsLookWasChanged()
    {
        Book book{.sections = {{.count = 2, .lastLevel = 1}}};
        fillSections(book, m_progress);
        Puzzle retitled = book.entries[0].puzzle;
        retitled.title = "Mine";
        Puzzle restyled = book.entries[1].puzzle;
        restyled.look.wallThickness = 30;
        book.entries = {book.entries[0].editedTo(retitled), book.entries[1].editedTo(restyled)};
        Section section = book.sections.front();
        section.look.wallThickness = 5;
        setSection(book, section, m_progress);
        QCOMPARE(book.entries[0].puzzle.look.wallThickness, 5);
        QCOMPARE(book.entries[1].puzzle.look.wallThickness, 30);
    }

    void theFrontOfAnEditedCoverMovesWithTheSpine()
    {
        Book book = themedBook(2);
        setCover(book, coverOf(book));
        const auto mazeOnFront = [&book] {
            return coverOf(book).find(PageItem::Kind::Maze)->box.left - CoverParts(book).front.left;
        };
        const double before = mazeOnFront();
        book.entries.resize(300, book.entries.front());
        QVERIFY(std::abs(mazeOnFront() - before) < 1e-6);
        QCOMPARE(coverOf(book).size, CoverParts(book).size);

        Page cover = coverOf(book);
        cover.items.push_back(
            {.kind = PageItem::Kind::Text, .box = CoverParts(book).barcode, .text = "Hidden"});
        setCover(book, cover);
        VERIFY_CONTAINS(toQString(faultsOfCover(book).at(0)), "barcode");
    }

    void answerCaptionsOfARowAreLevel()
    {
        Book book{.sections = {{.count = 4, .lastLevel = 2, .grids = {"square", "polar"}}}};
        fillSections(book, m_progress);
        std::vector<double> tops;
        for (const PageItem &item : layOutPage(book, Pagination(book), 5).page.items) {
            if (item.text.startsWith("Maze"))
                tops.push_back(item.box.top);
        }
        QVERIFY(tops.size() == 4 && tops[0] == tops[1] && tops[2] == tops[3]);
    }
};

MAZEWRIGHT_SUITE(OwnPagesTest)

} // namespace mazewright

#include "ownpagestest.moc"
