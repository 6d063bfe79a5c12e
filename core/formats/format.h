#pragma once

#include "drawing/guides.h"
#include "drawing/ink.h"
#include "formats/source.h"
#include "print/model.h"
#include "puzzle/puzzle.h"
#include "qtbase/bytesink.h"

#include <QFlags>
#include <QPolygonF>
#include <QSizeF>

namespace mazewright {

/// What the walls in a picture are.
enum class PictureWalls { Either, Thin, Blocks };
const NamedValues<PictureWalls> &pictureWallKinds();

struct ReadOptions
{
    /// A format's id. If empty, the format is recognised by content.
    std::string format;
    /// What is a wall in a grid of tiles: characters, or values separated by commas. If empty, it
    /// is inferred.
    QString wallCharacters;
    /// In a picture, what is darker than this is a wall. From 1 to 255; 0 picks one.
    int threshold = 0;
    /// Of the maze in a picture: cells between thin walls, or tiles. 0 finds the number.
    int columns = 0;
    int rows = 0;
    PictureWalls pictureWalls = PictureWalls::Either;
    /// Of the maze in a picture, in pixels, clockwise from the top left. If empty, they are found.
    QPolygonF corners;
    /// Which of the candidates that an AmbiguousInput listed, from 1. 0 takes a clear winner.
    int reading = 0;
    /// Where to look for files that this one refers to. If empty, they are not looked for.
    QString folder;
    /// Turns blocks into thin walls, or fails if they are off the lattice.
    bool thinWalls = false;
    /// Files seldom say which mark is the way in. Fails unless canSwapEnds().
    bool swapsEnds = false;
    /// May be null.
    Progress *progress = nullptr;

    bool hasSize() const { return columns > 0 && rows > 0; }
    bool hasColumnsOrRows() const { return columns > 0 || rows > 0; }
    bool allowsSize(int across, int down) const
    {
        return (columns == 0 || columns == across) && (rows == 0 || rows == down);
    }
};

/// How a maze is laid out in tiles, and written as numbers.
struct TileOptions
{
    static constexpr int MostWidth = 64;
    static constexpr int MostValue = 32767;

    /// In tiles. Each tile of a block maze becomes as wide as a corridor.
    int corridorWidth = 1;
    int wallWidth = 1;
    int wallValue = 1;
    int floorValue = 0;
    QString variable = "grid1";
    /// An array comes with the tiles of the start and the goals.
    bool listsEnds = false;
};

/// What an SVG for a pen plotter or a cutter traces.
enum class Plotter { Off, Walls, CentreLines, Outlines };
const NamedValues<Plotter> &plotterModes();

struct WriteOptions
{
    /// Pictures and text show the shortest path; a PDF gets a second page for it.
    bool solution = false;
    /// Only the walls, black on white.
    bool plain = false;
    /// On pictures and pages. A plotter gets none.
    Guides guides{};
    /// In millimetres. Without it a PDF is A4, and a picture is as large as the maze needs.
    std::optional<QSizeF> page;
    /// Of a model, or of an SVG or PNG without a page, in millimetres. 0 picks one.
    double width = 0;
    /// Of a PNG, in place of the width above. 0 picks one.
    int pixelWidth = 0;
    int dpi = 300;
    /// Whether gaps in a thin border stay open. If unset, the format decides.
    std::optional<bool> keepOpenings;
    /// How many pages wide a PDF's maze is.
    int posterPages = 1;
    /// In a PDF, each floor gets a page of its own.
    bool floorPerPage = false;
    Plotter plotter = Plotter::Off;
    /// An SVG or PNG has no paper behind the maze.
    bool transparent = false;
    /// Walls and markers are black, and a solution is black on grey walls.
    bool hasBlackMaze = false;
    Ink ink{};
    TileOptions tiles;
    ModelOptions model;
    /// The name under which a map refers to its tileset picture.
    QString tilesetName = "tiles.png";
    /// May be null.
    Progress *progress = nullptr;

    /// For a printer with black ink only.
    void useLineArt()
    {
        hasBlackMaze = true;
        ink.tones = Ink::Tones::Lines;
    }
};

/// What a reader assumed, or what a writer left out.
using Notes = std::vector<Text>;

/// A row of the format catalogue.
struct Format
{
    enum class Kind {
        /// Holds everything.
        Native,
        /// For people to look at.
        Picture,
        /// For other programs.
        Data,
        /// For cutters and 3D printers.
        Model,
    };

    /// The options that a dialog should ask about.
    enum Takes {
        Page = 1 << 0,
        Width = 1 << 1,
        Pixels = 1 << 2,
        Solution = 1 << 3,
        Openings = 1 << 4,
        Plotting = 1 << 5,
        TileWidths = 1 << 6,
        TileValues = 1 << 7,
        Variable = 1 << 8,
        EndList = 1 << 9,
        Kerf = 1 << 10,
        Heights = 1 << 11,
    };

    /// What a file is recognised by. Formats are asked in this order, the surest first.
    enum class Clue { Bytes, Header, Syntax, Looks };

    /// What a reader may have to guess, and the user can then correct.
    enum class Guesses { Nothing, Legend, Picture };

    std::string_view id;
    Text name;
    /// Without the dot. The first is the usual one.
    QStringList extensions;
    Kind kind = Kind::Data;
    QFlags<Takes> takes;
    Guesses guesses = Guesses::Nothing;
    /// Unless WriteOptions::keepOpenings says otherwise.
    bool closesBorder = false;

    Clue clue = Clue::Looks;
    /// Null if the format cannot be read, or if another row recognises it for the same reader.
    bool (*recognises)(const Source &, const ReadOptions &) = nullptr;
    /// Throws Error, naming the place and the cause.
    Puzzle (*read)(const Source &, const ReadOptions &, Notes &) = nullptr;

    /// Why a maze does not fit the format. Null if every maze does.
    Text (*obstacle)(const Maze &) = nullptr;
    QByteArray (*write)(const Puzzle &, const WriteOptions &, Notes &) = nullptr;
    /// In place of `write`, for a file that may be too large to hold whole.
    void (*stream)(const Puzzle &, const WriteOptions &, Notes &, const ByteSink &) = nullptr;
    /// The picture that belongs beside the file. Null if there is none.
    QByteArray (*tileset)(const Maze &) = nullptr;
    /// A title or a caption is set in type, which needs a QGuiApplication.
    bool usesFonts = false;
    /// For a format of data: what it has besides the walls.
    bool holdsRules = false;
    bool holdsCosts = false;

    Text whyNot(const Maze &maze) const { return obstacle ? obstacle(maze) : Text(); }
};

const std::vector<Format> &formats();
std::vector<Format> readableFormats();
const Format &nativeFormat();
/// The first format with this file's extension, or null.
const Format *formatForFileName(const QString &path);

struct Loaded
{
    Puzzle puzzle;
    const Format *format;
    Notes notes;

    /// Whether the reader assumed something that ReadOptions can overrule.
    bool isGuess() const;
};

/// The format that the options name, or else the one that recognises the content. May be null.
const Format *formatToRead(const Source &source, const ReadOptions &options);

/// Both throw Error, naming the file, the place and the cause. It is an AmbiguousInput if options
/// may help.
Loaded loadPuzzle(const QString &path, const ReadOptions &options = {});
Loaded decodePuzzle(const QByteArray &bytes, const QString &name, const ReadOptions &options = {});

struct Encoded
{
    QByteArray bytes;
    Notes notes;
};

/// What the format leaves out of any puzzle like this one. Its writer may note more.
Notes lossesOf(const Puzzle &puzzle, const Format &format, const WriteOptions &options);
/// Throws Error if the format cannot hold the maze.
Encoded encodePuzzle(const Puzzle &puzzle, const Format &format, WriteOptions options = {});
/// The same, in pieces.
Notes streamPuzzle(const Puzzle &puzzle, const Format &format, WriteOptions options,
                   const ByteSink &sink);

/// Writes the file, and beside it the format's tileset unless there is one. Throws Error.
Notes savePuzzle(const Puzzle &puzzle, const Format &format, WriteOptions options,
                 const QString &path);

} // namespace mazewright
