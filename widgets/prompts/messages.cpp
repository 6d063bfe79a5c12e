#include "prompts/messages.h"

#include "qtbase/qtext.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>
#include <QPushButton>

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

int askWhich(QWidget *parent, const QString &question, const QStringList &answers)
{
    QMessageBox box(QMessageBox::Warning, QApplication::applicationDisplayName(), question,
                    QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton *> buttons;
    for (const QString &answer : answers.first(answers.size() - 1))
        buttons.append(box.addButton(answer, QMessageBox::AcceptRole));
    box.setDefaultButton(box.addButton(answers.last(), QMessageBox::RejectRole));
    box.exec();
    return int(buttons.contains(box.clickedButton()) ? buttons.indexOf(box.clickedButton())
                                                     : buttons.size());
}

} // namespace mazewright
