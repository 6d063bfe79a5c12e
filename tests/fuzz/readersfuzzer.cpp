// Whatever the bytes, a reader gives a maze or throws Error. Anything else is a finding.

#include "book/bookfile.h"
#include "formats/format.h"

#include <QGuiApplication>

namespace {

void readAsMaze(const QByteArray &bytes)
{
    using namespace mazewright;
    // The size picks the options, so that an input stays a file that the program can open.
    const QPolygonF corners{{{2, 1}, {57, 4}, {59, 45}, {0, 43}}};
    ReadOptions options;
    if (bytes.size() % 8 == 1)
        options = {.wallCharacters = "#1", .threshold = 100, .thinWalls = true};
    else if (bytes.size() % 8 == 2)
        options = {.columns = 7, .rows = 5, .swapsEnds = true};
    else if (bytes.size() % 8 == 3)
        options = {.corners = corners};
    else if (bytes.size() % 8 == 4)
        options = {
            .columns = 9, .rows = 7, .pictureWalls = PictureWalls::Blocks, .corners = corners};
    const Puzzle puzzle = decodePuzzle(bytes, "input", options).puzzle;

    constexpr CellId mostCellsToSave = 2000;
    if (puzzle.maze.grid().cellCount() > mostCellsToSave)
        return;
    try {
        if (decodePuzzle(encodePuzzle(puzzle, nativeFormat()).bytes, "saved").puzzle.maze
            != puzzle.maze)
            qFatal("The maze changes when it is saved");
    } catch (const Error &error) {
        qFatal("The maze cannot be saved and opened again: %s", error.what());
    }
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &message) {
        if (type == QtFatalMsg)
            std::puts(qPrintable(message));
    });
    // Never destroyed, since libFuzzer leaves through exit().
    new QGuiApplication(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QByteArray bytes(data, qsizetype(size));
    try {
        if (bytes.contains("mazewright-book"))
            mazewright::decodeBook(bytes, "input");
        else
            readAsMaze(bytes);
    } catch (const mazewright::Error &) {
        return 0;
    }
    return 0;
}
