#pragma once

#include "puzzle.h"
#include "source.h"

#include <QSizeF>

namespace mazewright {

struct ReadOptions
{
    /// A format's id. If empty, the format is recognised by content.
    std::string format;
    /// The characters that are walls in a grid of tiles. If empty, "#".
    QString wallCharacters;
};

/// What an SVG for a pen plotter or a cutter traces.
enum class Plotter { Off, Walls, CentreLines };
const NamedValues<Plotter> &plotterModes();

struct WriteOptions
{
    /// Pictures and text show the shortest path; a PDF gets a second page for it.
    bool solution = false;
    /// Only the walls, black on white.
    bool plain = false;
    /// In millimetres. Without it a PDF is A4, and a picture is as large as the maze needs.
    std::optional<QSizeF> page;
    /// Of an SVG or PNG without a page, in millimetres. 0 picks one.
    double width = 0;
    /// Of a PNG, in place of the width above. 0 picks one.
    int pixelWidth = 0;
    int dpi = 300;
    /// For formats that close the border unless asked not to.
    bool keepOpenings = false;
    /// How many pages wide a PDF's maze is.
    int posterPages = 1;
    Plotter plotter = Plotter::Off;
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
    };

    /// The options that a dialog should ask about.
    enum Takes { Page = 1, Width = 2, Pixels = 4, Solution = 8, Openings = 16, Plotting = 32 };

    std::string_view id;
    Text name;
    /// Without the dot. The first is the usual one.
    QStringList extensions;
    Kind kind = Kind::Data;
    QFlags<Takes> takes;

    /// Both null if the format cannot be read. read() throws Error, naming the place and the cause.
    bool (*recognises)(const Source &, const ReadOptions &) = nullptr;
    Puzzle (*read)(const Source &, const ReadOptions &, Notes &) = nullptr;

    /// Why a maze does not fit the format. Null if every maze does.
    Text (*obstacle)(const Maze &) = nullptr;
    QByteArray (*write)(const Puzzle &, const WriteOptions &, Notes &) = nullptr;
    /// A title or a caption is set in type, which needs a QGuiApplication.
    bool usesFonts = false;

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
};

/// Both throw Error, naming the file, the place and the cause.
Loaded loadPuzzle(const QString &path, const ReadOptions &options = {});
Loaded decodePuzzle(const QByteArray &bytes, const QString &name, const ReadOptions &options = {});

struct Encoded
{
    QByteArray bytes;
    Notes notes;
};

/// Throws Error if the format cannot hold the maze.
Encoded encodePuzzle(const Puzzle &puzzle, const Format &format, const WriteOptions &options = {});

} // namespace mazewright
