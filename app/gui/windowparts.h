#pragma once

#include "designactions.h"
#include "docklayout.h"
#include "editactions.h"
#include "fileactions.h"
#include "playbackbar.h"
#include "recovery.h"
#include "runactions.h"
#include "selectionactions.h"
#include "stage.h"
#include "statusline.h"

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
