#include "tools/endsedit.h"

#include "prompts/longwork.h"
#include "reshape/moveends.h"

#include <QApplication>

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

    // A few milliseconds' work.
    constexpr CellId mostCellsAtOnce = 50'000;
    const Maze before = document.maze();
    const std::optional<MazeEdit> edit =
        before.grid().cellCount() <= mostCellsAtOnce
            ? work({})
            : computeWithProgress(
                  QApplication::activeWindow(),
                  QApplication::translate("EndsEdit", "Moving the opening…"),
                  QApplication::translate("EndsEdit", "The maze was left as it was."), work);
    if (edit && document.maze() == before)
        document.edit(step, [&edit](MazeEditor &editor) { editor.apply(*edit); }, gesture);
}

} // namespace mazewright
