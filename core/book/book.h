#pragma once

#include "book/printrules.h"
#include "drawing/ink.h"
#include "grid/fitting.h"
#include "page/pagetheme.h"
#include "puzzle/puzzle.h"

#include <QStringList>

namespace mazewright {

inline constexpr int MaxBookPages = 1000;
inline constexpr std::array PuzzlesPerPage{1, 2, 4, 6};
inline constexpr std::array SolutionsPerPage{0, 1, 4, 6, 9};

/// What goes on the pages, and where. Lengths are in millimetres.
struct BookLayout
{
    QString title;
    QString author;
    QString copyright;
    /// A family's name. Empty for the system's own.
    QString font;
    /// For the lines to write on. Empty for "Name" and "Date".
    QString nameLabel;
    QString dateLabel;

    QSizeF page = A4Page;
    double margin = 12.7;
    int puzzlesPerPage = 1;
    /// 0 for no solutions.
    int solutionsPerPage = 4;
    /// Walls are never thinner than this, however small a maze is printed.
    double leastLinePoints = 0.75;

    /// Only if there is a title.
    bool titlePage = true;
    bool copyrightPage = false;
    bool titleOnEveryPage = false;
    bool nameLines = false;
    bool captions = true;
    bool levelMarks = true;
    bool pageNumbers = true;
    bool blankBacks = false;
    /// The margin at the spine is wider, by as much as the page count needs.
    bool mirroredMargins = false;
    /// Black ink only, no metadata, and a preflight against the printer's rules too.
    bool printOnDemand = false;

    PrintRules rules;

    Paper paper = Paper::Unnamed;
    bool contents = false;
    /// Pages are printed larger than their trim, so that pictures can run off the edge.
    bool bleed = false;
    /// At the foot of every page of mazes.
    QString footer;
    /// For the back cover.
    QString blurb;

    Ink ink() const;
    /// Walls and markers are black, whatever their look.
    bool hasBlackMazes() const
    {
        return ink().tones != Ink::Tones::Colour || (printOnDemand && paper != Paper::Colour);
    }
    bool operator==(const BookLayout &) const = default;
};

/// One of the layout's yes-or-no settings, under its id in files and on the command line.
struct LayoutSwitch
{
    std::string_view id;
    Text name;
    bool BookLayout::*value;
    /// The version of the file that brought it.
    int version = 1;
};

const std::vector<LayoutSwitch> &layoutSwitches();

/// How a section's mazes are made, besides their grid, outline and level.
struct Method
{
    /// Its seed plays no part. With no generator, the level picks one. A weave holds on those grids
    /// that can have one.
    Recipe recipe{.generator = {}};
    /// Columns and rows; on rings, the rows are the rings. Missing if the level picks the size.
    std::optional<QSize> size;

    bool operator==(const Method &) const = default;
};

/// A run of generated mazes. Its grids and its outlines take turns.
struct Section
{
    /// Never 0, and unlike that of any other section of the book.
    int id = 1;
    int count = 20;
    /// The levels rise, or fall, evenly from the first to the last. Up to HardestLevel; both are 0
    /// for mazes of no particular level.
    int firstLevel = 1;
    int lastLevel = 5;
    QStringList grids{"square"};
    /// Ids of shapes or of the book's own outlines, or "none". Neither list is empty.
    QStringList outlines{"none"};
    Look look{.markers = Look::Markers::Arrows};
    /// The shapes are not outlines, but hidden in the solutions of square mazes.
    bool hidesShapes = false;
    Method method;
    /// The difficulty changes a little from each maze to the next, and not level by level.
    bool ramps = false;
    /// Cells are cut to the outlines' curves.
    bool fitsOutlines = false;
    /// The id of one of the book's themes, or empty.
    QString theme;

    bool operator==(const Section &) const = default;
};

/// What one maze was generated to be.
struct EntryPlan
{
    QString grid;
    QString outline;
    int level = 1;
    /// Width over height of the space on the page.
    double aspect = 1;
    std::uint64_t seed = 0;
    /// Its turn within its section, which it keeps wherever it is moved.
    int turn = 0;
    bool hidesShape = false;
    Method method;
    /// Its place on a ramp.
    std::optional<double> score;
    bool fitsOutline = false;

    bool operator==(const EntryPlan &) const = default;
};

struct Entry
{
    Puzzle puzzle;
    /// 0 for a maze that was added from the editor.
    int section = 0;
    /// Missing for such a maze.
    std::optional<EntryPlan> plan;
    /// Made or changed by hand, so changing its section leaves it alone.
    bool isEdited = false;
    /// By its score as it now is; 0 if it has no solution.
    int level = 0;

    /// Stays with the entry wherever it is moved, for as long as its book is open. It is not saved
    /// and plays no part in comparing. 0 until a BookDocument gives it one.
    int id = 0;

    /// Otherwise its look follows its section, even if it was edited.
    bool keepsOwnLook = false;

    /// An entry for a puzzle from the editor or from a file, with its level worked out.
    static Entry of(Puzzle puzzle);

    /// This entry, in its place and with its plan, after its maze was edited into that puzzle.
    Entry editedTo(Puzzle edited) const;

    bool operator==(const Entry &other) const;
};

/// A page that the user has laid out.
struct OwnPage
{
    static constexpr int AtFront = -1;
    static constexpr int AtBack = MaxBookPages * PuzzlesPerPage.back() + 1;

    /// The index of the entry that it comes before. Anything past the last is after the puzzles.
    int place = 0;
    /// Its title goes into the contents. A maze on it is an ornament.
    Page page;

    bool operator==(const OwnPage &) const = default;
};

/// A value, cheap to copy since its mazes share their storage.
struct Book
{
    BookLayout layout;
    std::uint64_t seed = 0;
    std::vector<Section> sections;
    /// In the order in which they are printed.
    std::vector<Entry> entries;
    /// The user's own outlines as PNG, black inside, by their ids.
    std::map<QString, QByteArray> ownOutlines;
    /// The curves of those that have them.
    std::map<QString, Artwork> ownArtworks;
    /// Copies, so that the book stays the same wherever it is opened.
    std::map<QString, PageTheme> themes;
    /// In order of place.
    std::vector<OwnPage> ownPages;
    /// Missing until the user changes the usual one.
    std::optional<Page> cover;
    /// The sections that ramp share one ramp, from the first level of the first to the last of the
    /// last.
    bool hasOneRamp = false;

    /// Null for none.
    const Section *sectionOf(const Entry &entry) const;
    const PageTheme *themeOf(const Entry &entry) const;
    /// That of the first section with one.
    const PageTheme *mainTheme() const;

    bool operator==(const Book &) const = default;
};

/// A kind of book to start from. Its sections are not yet filled.
struct BookPreset
{
    std::string_view id;
    Text name;
    Book (*make)();
};

const std::vector<BookPreset> &bookPresets();

} // namespace mazewright
