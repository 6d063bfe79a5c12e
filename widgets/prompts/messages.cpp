#include "prompts/messages.h"

#include "qtbase/qtext.h"

#include <QApplication>
#include <QMessageBox>

namespace mazewright {
namespace {

void showMessageBox(QWidget *parent, QMessageBox::Icon icon, const QString &what,
                    const QString &why)
{
    // Informative text would be taken for HTML if a file's name looked like it.
    QMessageBox box(icon, QApplication::applicationDisplayName(), what + "\n\n" + why,
                    QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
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

QString joinNotes(const std::vector<Text> &notes, QChar separator)
{
    QStringList sentences;
    for (const Text &note : notes)
        sentences.append(toSentence(note));
    return sentences.join(separator);
}

bool askToSave(QWidget *parent, const QString &name, const std::function<bool()> &save)
{
    QMessageBox question(QMessageBox::Warning, QApplication::applicationDisplayName(),
                         QApplication::translate("Messages", "Save the changes to %1?").arg(name),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace mazewright
