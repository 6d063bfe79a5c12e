#include "docks/designpanel.h"

#include "forms/controls.h"

#include <QFormLayout>
#include <QLabel>

namespace mazewright {

DesignPanel::DesignPanel(const Workbench &bench, const QList<Group> &groups, QWidget *parent)
    : QWidget(parent)
{
    QFormLayout *form = newForm(this);
    for (const Group &group : groups) {
        form->addRow(newNote(group.title));
        for (const QList<QAction *> &actions : group.rows)
            form->addRow(newButtonRow(actions));
    }

    QLabel *note = newNote();
    note->setObjectName("sketchNote");
    form->addRow(note);
    const auto showSketch = [note, &bench] {
        const Sketch &sketch = bench.document.puzzle().sketch;
        note->setVisible(!sketch.isEmpty());
        if (sketch.locked().empty())
            note->setText(tr("Generate keeps the drawn solution."));
        else if (sketch.path().empty())
            note->setText(tr("Generate keeps the locked cells."));
        else
            note->setText(tr("Generate keeps the drawn solution and the locked cells."));
    };
    connect(&bench.document, &MazeDocument::sketchChanged, this, showSketch);
    showSketch();
}

} // namespace mazewright
