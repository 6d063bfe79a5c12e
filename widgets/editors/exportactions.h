#pragma once

#include "workbench/workbench.h"

class QAction;
class QWidget;

namespace mazewright {

/// Exporting, printing and copying a maze as a picture. One that is still growing is finished
/// first.
class ExportActions : public QObject
{
    Q_OBJECT

public:
    ExportActions(Workbench &bench, QWidget *window);

    QAction *const exportAny;
    /// For the tab to connect.
    QAction *const showCode;
    QAction *const print;
    QAction *const copyPicture;
    /// One for each picture format.
    QList<QAction *> exportPictures;

signals:
    void message(const QString &text);
    void written(const QString &path);

private:
    void copyWhatIsShown();
    void exportAs(std::string_view formatId);

    Workbench &m_bench;
    QWidget *m_window;
};

} // namespace mazewright
