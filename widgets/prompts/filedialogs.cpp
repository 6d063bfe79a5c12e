#include "prompts/filedialogs.h"

#include <QApplication>
#include <QDialog>
#include <QFileDialog>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSettings>
#include <QWidget>

namespace mazewright {
namespace {

constexpr QLatin1String LastFolderKey("files/lastFolder");

QString askPath(QFileDialog &dialog)
{
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().constFirst();
    QSettings().setValue(LastFolderKey, QFileInfo(path).absolutePath());
    return path;
}

} // namespace

QString suggestedBaseName(const Document &document)
{
    if (!document.origin().path.isEmpty())
        return QFileInfo(document.origin().path).completeBaseName();
    static const QRegularExpression unfit(R"([/\\:*?"<>|.])");
    const QString name = document.title().left(60).remove(unfit).simplified();
    return name.isEmpty() ? document.name().remove(".mazebook").remove(unfit) : name;
}

QString askSavePath(QWidget *parent, const QString &baseName, const QString &kind,
                    const QString &suffix)
{
    QFileDialog dialog(parent, QApplication::translate("FileDialogs", "Save as %1").arg(kind),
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

QStringList askOpenPaths(QWidget *parent, const QString &caption)
{
    QFileDialog dialog(parent, caption, QSettings().value(LastFolderKey).toString());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return askPath(dialog).isEmpty() ? QStringList() : dialog.selectedFiles();
}

QString askPicturePath(QWidget *parent)
{
    return askOpenPath(
        parent, QApplication::translate("FileDialogs", "Choose a Picture"),
        QApplication::translate("FileDialogs",
                                "Pictures (*.png *.jpg *.jpeg *.gif *.bmp *.svg);;All files (*)"));
}

} // namespace mazewright
