#include "docks/filepanel.h"

#include "forms/controls.h"

#include <QAction>
#include <QFormLayout>
#include <QLineEdit>

namespace mazewright {

FilePanel::FilePanel(MazeDocument &document, const QList<QAction *> &fileActions,
                     const QList<QAction *> &exportActions, QWidget *parent)
    : QWidget(parent)
{
    auto *title = new QLineEdit(document.puzzle().title);
    title->setObjectName("documentTitle");
    title->setPlaceholderText(tr("Printed above the maze"));
    QFormLayout *form = newForm(this);
    form->addRow(tr("Title"), title);
    form->addRow(newButtonRow(fileActions));
    form->addRow(newButtonRow(exportActions));

    // Each key reaches the document at once, so a save never misses it, yet typing is one undo
    // step.
    connect(title, &QLineEdit::textEdited, this,
            [&document, typing = document.beginGesture()](const QString &text) {
                Puzzle puzzle = document.puzzle();
                puzzle.title = text;
                document.replace(tr("Change Title"), std::move(puzzle), typing);
            });

    connect(&document, &MazeDocument::detailsChanged, this, [&document, title] {
        if (title->text() != document.puzzle().title)
            title->setText(document.puzzle().title);
    });
}

} // namespace mazewright
