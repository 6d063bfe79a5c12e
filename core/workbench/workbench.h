#pragma once

#include "workbench/editorsource.h"

namespace mazewright {

/// One open maze and the controllers around it: all that a window's docks may talk to.
/// Each member hears of a change after those above it, so it finds them up to date.
struct Workbench
{
    /// Starts on a fresh maze being carved. The document holds the whole maze from the outset,
    /// unmodified, so stopping or closing early loses nothing and asks nothing.
    Workbench();
    explicit Workbench(Puzzle puzzle)
        : document(std::move(puzzle))
    {}

    MazeDocument document;
    Analyser analyser{document};
    Playback playback;
    Generation generation{document, playback};
    Race race{document, playback};
    Selection selection{document};
    Game game{document, analyser};
    EditorSource editor{{document, analyser, playback, generation, race, selection, game}};
};

} // namespace mazewright
