#include "feedback.h"

#include "files.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QSettings>
#include <QTimer>

namespace mazewright {
namespace {

constexpr QLatin1String LastFolderKey("files/lastFolder");

void showMessageBox(QWidget *parent, QMessageBox::Icon icon, const QString &what,
                    const QString &why)
{
    // Informative text would be taken for HTML if a file's name looked like it.
    QMessageBox box(icon, QApplication::applicationDisplayName(), what + "\n\n" + why,
                    QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

QString askPath(QFileDialog &dialog)
{
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().constFirst();
    QSettings().setValue(LastFolderKey, QFileInfo(path).absolutePath());
    return path;
}

} // namespace

void showError(QWidget *parent, const QString &what, const QString &why)
{
    showMessageBox(parent, QMessageBox::Critical, what, why);
}

void showWarning(QWidget *parent, const QString &what, const QString &why)
{
    showMessageBox(parent, QMessageBox::Warning, what, why);
}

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

QString askSavePath(QWidget *parent, const QString &baseName, const QString &kind,
                    const QString &suffix)
{
    QFileDialog dialog(parent, QApplication::translate("Feedback", "Save as %1").arg(kind),
                       QSettings().value(LastFolderKey).toString(), kind + " (*." + suffix + u')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(baseName + u'.' + suffix);
    return askPath(dialog);
}

QString askOpenPath(QWidget *parent, const QString &caption, const QString &filter)
{
    QFileDialog dialog(parent, caption, QSettings().value(LastFolderKey).toString(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return askPath(dialog);
}

QString askPicturePath(QWidget *parent)
{
    return askOpenPath(
        parent, QApplication::translate("Feedback", "Choose a Picture"),
        QApplication::translate("Feedback",
                                "Pictures (*.png *.jpg *.jpeg *.gif *.bmp *.svg);;All files (*)"));
}

bool askToSave(QWidget *parent, const QString &name, const std::function<bool()> &save)
{
    QMessageBox question(QMessageBox::Warning, QApplication::applicationDisplayName(),
                         QApplication::translate("Feedback", "Save the changes to %1?").arg(name),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool saveWithProgress(QWidget *parent, const QString &path,
                      const std::function<QByteArray(Progress &)> &make)
{
    const QString name = QFileInfo(path).fileName();
    return runWithProgress(parent, QApplication::translate("Feedback", "Writing %1…").arg(name),
                           QApplication::translate("Feedback", "%1 was not written.").arg(name),
                           [&](Progress &progress) {
                               const QByteArray bytes = make(progress);
                               progress.checkpoint();
                               writeFile(path, bytes);
                           });
}

QDialogButtonBox *newDialogButtons(QDialog *dialog, const QString &acceptText)
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

void layOutWithPreview(QDialog *dialog, QLayout *form, QWidget *preview, QWidget *buttons)
{
    auto *layout = new QGridLayout(dialog);
    layout->setColumnMinimumWidth(0, 310);
    layout->setHorizontalSpacing(16);
    layout->addLayout(form, 0, 0);
    layout->addWidget(preview, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
}

} // namespace mazewright
