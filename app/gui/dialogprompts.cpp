#include "gui/dialogprompts.h"

#include "prompts/filedialogs.h"
#include "prompts/longwork.h"
#include "prompts/messages.h"
#include "qtbase/qtext.h"

#include <QApplication>
#include <QFileInfo>
#include <QMessageBox>

namespace mazewright {

bool DialogPrompts::isUserBusy() const
{
    return isUserHeldUp();
}

DocumentPrompts::Unsaved DialogPrompts::askToSave(const Document &document)
{
    const QString &path = document.origin().path;
    const QString text = !path.isEmpty() && !QFileInfo::exists(path)
                             ? tr("The file of %1 has been deleted or moved. Save it again?")
                             : tr("Save the changes to %1?");
    QMessageBox question(QMessageBox::Warning, QApplication::applicationDisplayName(),
                         text.arg(document.name()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    if (answer == QMessageBox::Save)
        return Unsaved::Save;
    return answer == QMessageBox::Discard ? Unsaved::Discard : Unsaved::Cancel;
}

QString DialogPrompts::askSavePath(const Document &document)
{
    const bool isBook = document.kind() == Document::Kind::Book;
    const QString suffix = isBook ? "mazebook" : nativeFormat().extensions.first();
    QString path = mazewright::askSavePath(
        m_window, suggestedBaseName(document),
        isBook ? tr("Mazewright book") : toQString(nativeFormat().name), suffix);
    const Format *other = formatForFileName(path);
    if (!other || other->extensions.contains(suffix))
        return path;
    showFailure(
        tr("%1 was not written.").arg(QFileInfo(path).fileName()),
        tr("Save writes a .%1 file, which holds everything. For other formats, use File > Export.")
            .arg(suffix));
    return {};
}

DocumentPrompts::Conflict DialogPrompts::askToOverwrite(const Document &document)
{
    constexpr std::array answers{Conflict::Overwrite, Conflict::SaveElsewhere, Conflict::Cancel};
    return answers.at(
        askWhich(m_window,
                 tr("Another program has changed %1. Saving here would replace its changes.")
                     .arg(document.name()),
                 {tr("Replace"), tr("Save As…"), tr("Cancel")}));
}

bool DialogPrompts::askToReload(const Document &document)
{
    return askWhich(m_window,
                    tr("Another program has changed %1, and you have unsaved changes here. Undo "
                       "takes back a reload.")
                        .arg(document.name()),
                    {tr("Reload"), tr("Keep Mine")})
           == 0;
}

void DialogPrompts::showFailure(const QString &what, const QString &why)
{
    showError(m_window, what, why);
}

} // namespace mazewright
