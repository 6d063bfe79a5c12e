#pragma once

#include "rules/ruleedits.h"
#include "workbench/demoloop.h"
#include "workbench/editorsource.h"
#include "workbench/inspection.h"
#include "workbench/levelwatch.h"

namespace mazewright {

/// One open maze and the controllers around it: all that a window's docks may talk to.
/// Each member hears of a change after those above it, so it finds them up to date.
struct Workbench
{
    /// The document must outlive the workbench.
    explicit Workbench(MazeDocument &maze)
        : document(maze)
    {}

    MazeDocument &document;
    Analyser analyser{document};
    LevelWatch levelWatch{document, analyser};
    Playback playback;
    MazeSettings settings{document};
    Generation generation{document, playback, settings};
    DemoLoop demo{generation};
    Race race{document, playback};
    Inspection inspection{playback};
    Selection selection{document};
    Game game{document, analyser};
    EditorSource editor{{document, analyser, playback, generation, race, selection, game}};
    /// How many doors the next room gets.
    int roomDoors = 2;
    /// What the rule tool places next.
    Piece rulePiece = Piece::Key;
    QString ruleText;
};

} // namespace mazewright
