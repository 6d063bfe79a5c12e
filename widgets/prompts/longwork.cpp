#include "prompts/longwork.h"

#include "prompts/messages.h"
#include "qtbase/files.h"
#include "qtbase/job.h"

#include <QApplication>
#include <QCoreApplication>
#include <QEventLoop>
#include <QFileInfo>
#include <QLabel>
#include <QProgressDialog>
#include <QScopedValueRollback>
#include <QTimer>
#include <QWidget>

namespace mazewright {
namespace {

int waitsUnderWay = 0;

QString writingText(const QString &path)
{
    return QApplication::translate("LongWork", "Writing %1…").arg(QFileInfo(path).fileName());
}

QString notWrittenText(const QString &path)
{
    return QApplication::translate("LongWork", "%1 was not written.")
        .arg(QFileInfo(path).fileName());
}

} // namespace

bool waitForWork(QWidget *parent, const QString &activity, const QString &failure,
                 const std::function<void(Progress &)> &work)
{
    const QScopedValueRollback counted(waitsUnderWay, waitsUnderWay + 1);
    bool isDone = false;
    std::optional<QString> error;
    QEventLoop waiting;
    auto owner = std::make_unique<Job>();
    Job &job = *owner;
    QObject::connect(&job, &Job::failed, &waiting, [&](const QString &message) {
        error = message;
        waiting.quit();
    });
    job.start(
        [work](Progress &progress) {
            work(progress);
            return true;
        },
        [&](bool) {
            isDone = true;
            waiting.quit();
        });

    // Most work is over before a dialog could be read. Until then input waits, and painting goes
    // on.
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, &waiting, &QEventLoop::quit);
    timer.start(400);
    waiting.exec(QEventLoop::ExcludeUserInputEvents);

    if (job.isRunning()) {
        QProgressDialog dialog({}, QProgressDialog::tr("Cancel"), 0, 0, parent);
        // The dialog's own label would take a file's name for HTML.
        auto *label = new QLabel(activity);
        label->setTextFormat(Qt::PlainText);
        dialog.setLabel(label);
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.show();
        timer.start(100);
        while (job.isRunning() && !dialog.wasCanceled() && dialog.isVisible()) {
            if (job.share() >= 0) {
                dialog.setMaximum(100);
                dialog.setValue(int(99 * job.share()));
            }
            if (job.isRunning())
                waiting.exec();
        }
    }
    if (job.isRunning()) {
        job.cancel();
        owner.release()->setParent(QCoreApplication::instance());
    }
    if (error)
        showError(parent, failure, error->left(1).toUpper() + error->mid(1));
    return isDone;
}

std::optional<Notes> savePuzzleWithProgress(QWidget *parent, const QString &path,
                                            const Puzzle &puzzle, const Format &format,
                                            const WriteOptions &options)
{
    return computeWithProgress(parent, writingText(path), notWrittenText(path),
                               [path, puzzle, &format, options](Progress &progress) {
                                   WriteOptions watched = options;
                                   watched.progress = &progress;
                                   return savePuzzle(puzzle, format, watched, path);
                               });
}

bool saveWithProgress(QWidget *parent, const QString &path,
                      const std::function<QByteArray(Progress &)> &make)
{
    return waitForWork(parent, writingText(path), notWrittenText(path),
                       [path, make](Progress &progress) {
                           const QByteArray bytes = make(progress);
                           progress.checkpoint();
                           writeFile(path, bytes);
                       });
}

bool isUserHeldUp()
{
    return waitsUnderWay > 0 || QApplication::activeModalWidget()
           || QApplication::activePopupWidget();
}

} // namespace mazewright
