#include "longwork.h"

#include "files.h"
#include "job.h"
#include "messages.h"

#include <QApplication>
#include <QFileInfo>
#include <QProgressDialog>
#include <QTimer>

#include <optional>

namespace mazewright {

bool runWithProgress(QWidget *parent, const QString &activity, const QString &failure,
                     const std::function<void(Progress &)> &work)
{
    bool isDone = false;
    std::optional<QString> error;
    QEventLoop waiting;
    Job job;
    QObject::connect(&job, &Job::failed, &waiting, [&](const QString &message) {
        error = message;
        waiting.quit();
    });
    job.start(
        [&work](Progress &progress) {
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
        QProgressDialog dialog(activity, QProgressDialog::tr("Cancel"), 0, 0, parent);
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
    if (error)
        showError(parent, failure, error->left(1).toUpper() + error->mid(1));
    return isDone;
}

bool writeWithProgress(QWidget *parent, const QString &path,
                       const std::function<void(Progress &)> &write)
{
    const QString name = QFileInfo(path).fileName();
    return runWithProgress(parent, QApplication::translate("LongWork", "Writing %1…").arg(name),
                           QApplication::translate("LongWork", "%1 was not written.").arg(name),
                           write);
}

bool saveWithProgress(QWidget *parent, const QString &path,
                      const std::function<QByteArray(Progress &)> &make)
{
    return writeWithProgress(parent, path, [&](Progress &progress) {
        const QByteArray bytes = make(progress);
        progress.checkpoint();
        writeFile(path, bytes);
    });
}

} // namespace mazewright
