#include "docks/designpanel.h"

#include "design/room.h"
#include "forms/controls.h"

#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace mazewright {

DesignPanel::DesignPanel(Workbench &bench, const QList<Group> &groups, QWidget *parent)
    : QWidget(parent)
{
    QFormLayout *form = newForm(this);
    for (const Group &group : groups) {
        form->addRow(newNote(group.title));
        for (const QList<QAction *> &actions : group.rows)
            form->addRow(newButtonRow(actions));
    }

    QSpinBox *doors = newSpinBox("roomDoors", 1, MostDoors);
    doors->setValue(bench.roomDoors);
    doors->setToolTip(tr("How many doors the Room tool gives the next room"));
    connect(doors, &QSpinBox::valueChanged, this, [&bench](int count) { bench.roomDoors = count; });
    form->addRow(newNote(tr("Room tool")));
    form->addRow(tr("Doors"), doors);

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
