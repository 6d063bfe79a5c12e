#include "tools/endsedit.h"

#include "reshape/moveends.h"
#include "tools/toolwork.h"

namespace mazewright {

void editEnds(MazeDocument &document, const QString &step, const Ends &from, const Ends &to,
              CellId clicked, Gesture gesture)
{
    const auto work = [before = document.maze(), from, to, clicked](const Progress &) {
        Maze after = before;
        after.setEnds(from);
        moveEnds(after, keptApart(from, to), EndsFit::Exactly);
        if (to.contains(clicked))
            after.setSolid(clicked, false);
        return MazeEdit::between(before, after, std::numeric_limits<std::size_t>::max()).value();
    };

    const Maze before = document.maze();
    const std::optional<MazeEdit> edit =
        computeEdit(before.grid(), Text::tr("Moving the opening…"), work);
    if (edit && document.maze() == before)
        document.edit(step, [&edit](MazeEditor &editor) { editor.apply(*edit); }, gesture);
}

} // namespace mazewright
