#include "gui/windowparts.h"

#include "forms/actions.h"

#include <QMenu>

namespace mazewright {

WindowParts::WindowParts(Workbench &workbench, BookDocument &book, Recovery::Permission mayDiscard,
                         QMainWindow *window)
    : bench(workbench)
    , tools(new ToolBox(bench, window))
    , stage(new Stage(bench, *tools, window))
    , status(new StatusLine(bench, window))
    , playbackBar(new PlaybackBar(bench.playback, window))
    , docks(new DockLayout(window))
    , file(new FileActions(bench, window))
    , edit(new EditActions(bench, window))
    , selection(new SelectionActions(bench, window))
    , design(new DesignActions(bench, window))
    , run(new RunActions(bench, window))
    , undoAndRedo(newUndoActions(window, bench.document.undoStack()))
    , newBook(newAction(window, "book", tr("New &Book")))
    , recovery(bench.document, book, std::move(mayDiscard), window)
{
    newBook->setIconText(tr("Book"));
    newBook->setToolTip(tr("Make worksheets or a puzzle book"));
    newBook->setMenu(new QMenu(window));
}

} // namespace mazewright
