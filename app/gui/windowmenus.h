#pragma once

#include "editors/documenttab.h"
#include "playback/samples.h"

class QMainWindow;
class QMenu;
class QToolBar;

namespace mazewright {

class HelpMenu;

/// The menu bar and the tool bar: the window's own actions, with the current tab's between them.
class WindowMenus : public QObject
{
    Q_OBJECT

public:
    struct Own
    {
        /// Of the File menu, before and after the tab's.
        ActionGroups fileFirst;
        ActionGroups fileLast;
        ActionGroups toolBar;
    };

    WindowMenus(Own own, QMainWindow *window);

    /// May be null.
    void setTab(const DocumentTab *tab);

signals:
    void sampleChosen(const mazewright::Sample &sample);

private:
    Own m_own;
    QMainWindow *m_window;
    QMenu *m_file;
    QMenu *m_samples;
    HelpMenu *m_help;
    QToolBar *m_bar;
};

} // namespace mazewright
