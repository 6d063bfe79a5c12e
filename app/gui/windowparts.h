#pragma once

#include "editors/designactions.h"
#include "editors/editactions.h"
#include "editors/guideactions.h"
#include "editors/runactions.h"
#include "editors/selectionactions.h"
#include "editors/stage.h"
#include "gui/docklayout.h"
#include "gui/fileactions.h"
#include "gui/recovery.h"
#include "gui/statusline.h"
#include "runviews/playbackbar.h"

#include <QCoreApplication>

namespace mazewright {

/// What the editor's docks, menus and bars are made of. The window is their parent.
struct WindowParts
{
    Q_DECLARE_TR_FUNCTIONS(mazewright::WindowParts)

public:
    WindowParts(Workbench &workbench, BookDocument &book, Recovery::Permission mayDiscard,
                QMainWindow *window);

    void addDocks(QMainWindow &window) const;
    void addMenus(QMainWindow &window) const;
    /// Also sets the stage in the middle.
    void addToolBars(QMainWindow &window) const;

    Workbench &bench;
    ToolBox *tools;
    Stage *stage;
    GuideActions *guides = new GuideActions(stage);
    StatusLine *status;
    PlaybackBar *playbackBar;
    DockLayout *docks;
    FileActions *file;
    EditActions *edit;
    SelectionActions *selection;
    DesignActions *design;
    RunActions *run;
    std::pair<QAction *, QAction *> undoAndRedo;
    /// With a menu for the presets.
    QAction *newBook;
    Recovery recovery;

private:
    void addSamples(QMenu *menu) const;
};

} // namespace mazewright
