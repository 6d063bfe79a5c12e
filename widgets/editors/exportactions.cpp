#include "editors/exportactions.h"

#include "dialogs/exportdialog.h"
#include "dialogs/printing.h"
#include "dialogs/runexport.h"
#include "editors/lessonactions.h"
#include "forms/actions.h"
#include "prompts/filedialogs.h"
#include "prompts/longwork.h"
#include "prompts/messages.h"
#include "qtbase/qtext.h"

#include <QFileInfo>

namespace mazewright {

ExportActions::ExportActions(Workbench &bench, QWidget *window)
    : QObject(window)
    , exportAny(newAction(this, "export", tr("&Export…"), Qt::CTRL | Qt::Key_E))
    , showCode(newAction(this, "showCode", tr("Export as &Code"), Qt::CTRL | Qt::SHIFT | Qt::Key_E))
    , print(newAction(this, "print", tr("&Print…"), QKeySequence::Print))
    , copyPicture(
          newAction(this, "copyPicture", tr("Cop&y as Picture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C))
    , m_bench(bench)
    , m_window(window)
{
    showCode->setIconText(tr("Code"));
    showCode->setToolTip(tr("Show the maze as an array to paste into a game"));

    const auto onSettledMaze = [this](QAction *action, const std::function<void()> &act) {
        connect(action, &QAction::triggered, this,
                [this, act] { m_bench.generation.whenSettled(act); });
    };
    exportAny->setToolTip(
        tr("Write a PDF, SVG or PNG, an STL or DXF to make, or a level for a game (Ctrl+E)"));
    onSettledMaze(exportAny, [this] { exportAs({}); });
    onSettledMaze(print, [this] { previewAndPrint(m_window, m_bench.document.puzzle()); });
    connect(copyPicture, &QAction::triggered, this, &ExportActions::copyWhatIsShown);
    for (const Format &format : formats()) {
        if (format.kind != Format::Kind::Picture)
            continue;
        const QString id = toQString(format.id);
        exportPictures.append(newAction(this, "export-" + id, id.toUpper()));
        exportPictures.last()->setToolTip(tr("Export as %1").arg(toQString(format.name)));
        onSettledMaze(exportPictures.last(), [this, &format] { exportAs(format.id); });
    }
}

void ExportActions::copyWhatIsShown()
{
    const bool isCarvingPaused =
        m_bench.editor.showsLane() && m_bench.playback.state() == Playback::State::Paused;
    if (!m_bench.race.lanes().empty() || isCarvingPaused) {
        if (copyRunAsPicture(m_window, pictureOfRun(m_bench)))
            emit message(tr("Copied the run as a picture."));
        return;
    }
    m_bench.generation.whenSettled([this] {
        if (copyAsPicture(m_window, m_bench.document.puzzle(), m_bench.editor.showsSolution()))
            emit message(tr("Copied the maze as a picture."));
    });
}

void ExportActions::exportAs(std::string_view formatId)
{
    ExportDialog dialog(m_bench.document.puzzle(), formatId, m_window);
    connect(&dialog, &ExportDialog::codeRequested, showCode, &QAction::trigger);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Format &format = dialog.format();
    const QString path = askSavePath(m_window, suggestedBaseName(m_bench.document),
                                     toQString(format.name), format.extensions.first());
    if (path.isEmpty())
        return;

    const std::optional<Notes> notes =
        savePuzzleWithProgress(m_window, path, dialog.puzzle(), format, dialog.options());
    if (!notes)
        return;
    emit written(path);
    const QString done = tr("Exported %1.").arg(QFileInfo(path).fileName());
    if (!notes->empty())
        showWarning(m_window, done, joinNotes(*notes, u'\n'));
    emit message(done);
}

} // namespace mazewright
