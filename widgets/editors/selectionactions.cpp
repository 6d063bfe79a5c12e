#include "editors/selectionactions.h"

#include "base/error.h"
#include "formats/mazejson.h"
#include "forms/actions.h"
#include "prompts/longwork.h"
#include "prompts/messages.h"
#include "qtbase/qtext.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QMimeData>
#include <QPointer>
#include <QWidget>

namespace mazewright {
namespace {

constexpr QLatin1String CellsMimeType("application/x-mazewright-cells");

QByteArray encodeCells(const Maze &cells)
{
    return QJsonDocument(toJson(cells)).toJson(QJsonDocument::Compact);
}

Maze decodeCells(const QByteArray &bytes)
{
    return mazeFromJson(JsonField::parse(Source(bytes)));
}

} // namespace

SelectionActions::SelectionActions(Workbench &bench, QWidget *window)
    : QObject(window)
    , cut(newAction(this, "cut", tr("Cu&t"), QKeySequence::Cut))
    , copy(newAction(this, "copy", tr("&Copy"), QKeySequence::Copy))
    , paste(newAction(this, "paste", tr("&Paste"), QKeySequence::Paste))
    , selectAll(newAction(this, "selectAll", tr("Select &All"), QKeySequence::SelectAll))
    , selectNone(
          newAction(this, "selectNone", tr("Se&lect None"), Qt::CTRL | Qt::SHIFT | Qt::Key_A))
    , invert(newAction(this, "invertSelection", tr("&Invert Selection"), Qt::CTRL | Qt::Key_I))
    , regenerate(newAction(this, "regenerate", tr("Re&generate Selection"), Qt::SHIFT | Qt::Key_F5))
    , clearToRoom(newAction(this, "clearToRoom", tr("Clear into a &Room"), QKeySequence::Delete))
    , lock(newAction(this, "lock", tr("&Lock Cells"), Qt::CTRL | Qt::Key_L))
    , unlock(newAction(this, "unlock", tr("&Unlock Cells"), Qt::CTRL | Qt::SHIFT | Qt::Key_L))
    , flipLeftRight(newAction(this, "flipLeftRight", tr("&Flip Left to Right"), Qt::Key_H))
    , flipTopBottom(
          newAction(this, "flipTopBottom", tr("Flip Top to &Bottom"), Qt::SHIFT | Qt::Key_H))
    , rotateLeft(newAction(this, "rotateLeft", tr("Rotate L&eft"), Qt::SHIFT | Qt::Key_T))
    , rotateRight(newAction(this, "rotateRight", tr("Rotate Righ&t"), Qt::Key_T))
    , m_bench(bench)
    , m_window(window)
{
    regenerate->setIconText(tr("Regenerate"));
    clearToRoom->setIconText(tr("Room"));
    lock->setIconText(tr("Lock"));
    unlock->setIconText(tr("Unlock"));

    Selection &selection = bench.selection;
    selection.setRunner([window = QPointer(window)](const std::function<void(Progress &)> &work) {
        return waitForWork(window, tr("Working on the selection…"),
                           tr("The maze was left as it was."), work);
    });
    on(copy, [this] { copyCells(); });
    on(cut, [this] {
        if (copyCells())
            m_bench.selection.clearToRoom();
    });
    on(paste, [this] { pasteCells(); });
    on(selectAll, [&selection] { selection.selectAll(); });
    on(selectNone, [&selection] { selection.select({}); });
    on(invert, [&selection] { selection.invert(); });
    on(regenerate, [&bench] { bench.generation.regenerate(bench.selection.cells()); });
    on(clearToRoom, [&selection] { selection.clearToRoom(); });
    on(unlock, [&selection] { selection.setLocked(false); });
    on(lock, [&bench] {
        if (!bench.selection.setLocked(true))
            return;
        bench.selection.select({});
        bench.editor.setShowsSketch(true);
    });
    for (const auto &[action, turn] : {std::pair(flipLeftRight, Clip::Turn::FlipLeftRight),
                                       {flipTopBottom, Clip::Turn::FlipTopBottom},
                                       {rotateLeft, Clip::Turn::Anticlockwise},
                                       {rotateRight, Clip::Turn::Clockwise}})
        on(action, [&selection, turn = turn] { selection.turn(turn); });

    connect(&selection, &Selection::changed, this, &SelectionActions::followSelection);
    connect(&bench.race, &Race::lanesChanged, this, &SelectionActions::followSelection);
    followSelection();
}

// A maze that is still growing is finished first, and that may drop the selection.
void SelectionActions::on(QAction *action, std::function<void()> work)
{
    const auto attempt = [this, action, work = std::move(work)] {
        try {
            if (action->isEnabled())
                work();
        } catch (const Error &error) {
            showError(m_window, tr("The maze was left as it was."), toSentence(error.text()));
        }
    };
    connect(action, &QAction::triggered, this,
            [this, attempt] { m_bench.generation.whenSettled(attempt); });
}

bool SelectionActions::copyCells() const
{
    const std::optional<QByteArray> bytes = m_bench.selection.copy(encodeCells);
    if (!bytes)
        return false;
    auto *data = new QMimeData;
    data->setData(CellsMimeType, *bytes);
    QGuiApplication::clipboard()->setMimeData(data);
    return true;
}

void SelectionActions::pasteCells()
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (!data || !data->hasFormat(CellsMimeType)) {
        emit otherPasteRequested();
        return;
    }
    if (m_bench.race.isComparing())
        showError(m_window, tr("The cells were not pasted."), tr("End the comparison first."));
    else
        m_bench.selection.paste(data->data(CellsMimeType), decodeCells);
}

void SelectionActions::followSelection() const
{
    const Selection &selection = m_bench.selection;
    const QString whileComparing =
        m_bench.race.isComparing() ? tr("End the comparison first.") : QString();
    const QString unselected =
        selection.isEmpty() ? tr("Select some cells first.") : whileComparing;
    const Text fixed = whyNotRearrange(m_bench.document.maze().grid());
    const QString unmovable = fixed.isEmpty() ? unselected : toSentence(fixed);

    setActionObstacle(selectAll, whileComparing, tr("Select every cell"));
    setActionObstacle(invert, whileComparing, tr("Select the other cells"));
    setActionObstacle(selectNone, unselected, tr("Drop the selection"));
    setActionObstacle(regenerate, unselected,
                      tr("Make the selected part afresh, with the chosen generator"));
    setActionObstacle(clearToRoom, unselected,
                      tr("Take out every wall between the selected cells"));
    setActionObstacle(lock, unselected, tr("Keep these cells as they are when generating"));
    setActionObstacle(unlock, unselected, tr("Let the generators change these cells again"));
    setActionObstacle(cut, unmovable, tr("Copy the selected cells, and leave a room"));
    setActionObstacle(copy, unmovable, tr("Copy the selected cells"));
    for (QAction *action : {flipLeftRight, flipTopBottom, rotateLeft, rotateRight})
        setActionObstacle(action, selection.floating() ? QString() : unmovable, action->iconText());
}

} // namespace mazewright
