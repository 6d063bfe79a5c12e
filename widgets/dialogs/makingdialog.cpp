#include "dialogs/makingdialog.h"

#include "base/catalogue.h"
#include "dialogs/importing.h"
#include "forms/controls.h"
#include "forms/dialoglayout.h"
#include "forms/picturebutton.h"
#include "forms/sheetpreview.h"
#include "prompts/messages.h"

#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFormLayout>
#include <QLabel>
#include <QMimeData>
#include <QTimer>
#include <QtMath>

namespace mazewright {

MakingDialog::MakingDialog(QWidget *parent)
    : QDialog(parent)
    , m_warning(newWarning())
    , m_preview(new SheetPreview)
{
    setAcceptDrops(true);
    m_preview->setFixedSize(500, 520);
    m_warning->setObjectName("warning");
    m_warning->hide();
    connect(&m_job, &Job::failed, this, [this](const QString &problem) {
        showObstacle(m_warning, verbatim(problem));
        m_preview->clear();
        emit madeChanged();
    });
}

void MakingDialog::takePicture(const MazeInput &input)
{
    if (input.path.isEmpty())
        pictureButton().take(input.picture, input.name);
    else
        pictureButton().load(input.path);
}

void MakingDialog::dragEnterEvent(QDragEnterEvent *event)
{
    if (MazeInput::isIn(*event->mimeData()) && MazeInput::from(*event->mimeData()).text.isEmpty())
        event->acceptProposedAction();
}

void MakingDialog::dropEvent(QDropEvent *event)
{
    // The program that the picture came from should not wait while it is read.
    QTimer::singleShot(0, this,
                       [this, input = MazeInput::from(*event->mimeData())] { takePicture(input); });
    event->acceptProposedAction();
}

void MakingDialog::layOut(QFormLayout *form)
{
    form->addRow(m_warning);
    QDialogButtonBox *buttons = newDialogButtons(this, tr("Apply"));
    m_accept = buttons->button(QDialogButtonBox::Ok);
    layOutWithPreview(this, form, m_preview, buttons);
}

void MakingDialog::startMaking(std::function<Result(Progress &)> work)
{
    m_made.reset();
    m_accept->setEnabled(false);
    m_job.start(std::move(work), [this](Result result) {
        m_warning->setText(joinNotes(result.details.notes, u'\n'));
        m_warning->setVisible(!result.details.notes.empty());
        m_made = std::move(result);
        m_accept->setEnabled(true);
        emit madeChanged();
    });
}

void MakingDialog::warnIfSlow(const MazeRequest &request)
{
    if (const double seconds = request.expectedSeconds(); seconds >= LongRunSeconds) {
        m_warning->setText(tr("This may take %1 seconds or more.").arg(10 * qCeil(seconds / 10)));
        m_warning->show();
    }
}

void MakingDialog::showPreview(const WriteOptions &options)
{
    if (m_made)
        m_preview->showSheet(m_made->puzzle, options);
}

MakingDialog::Result MakingDialog::makeOrFallBack(MazeRequest request, const Puzzle &puzzle,
                                                  const Progress &progress)
{
    const Text obstacle = request.whyNot();
    const Generator &chosen = *findById(generators(), request.recipe.generator);
    const Generator &fallback = *findById(generators(), Recipe().generator);
    if (!obstacle.isEmpty()) {
        request.recipe.generator = fallback.id;
        request.recipe.options.clear();
    }
    MadeMaze made = request.make(progress);
    if (!obstacle.isEmpty()) {
        made.details.notes.push_back(
            Text::tr("%1 cannot make this maze, so applying it switches the generator to %2")
                .arg(chosen.name)
                .arg(fallback.name));
    }
    return {made.placedIn(puzzle), std::move(made.details)};
}

} // namespace mazewright
