#include "docks/gridpanel.h"

#include "forms/controls.h"
#include "forms/grideditor.h"

#include <QAction>
#include <QFormLayout>
#include <QLabel>

namespace mazewright {

GridPanel::GridPanel(Workbench &bench, const QList<QList<QAction *>> &rows, QWidget *parent)
    : QWidget(parent)
{
    QFormLayout *form = newForm(this);
    auto *editor = new GridEditor(form);
    for (const QList<QAction *> &actions : rows)
        form->addRow(newButtonRow(actions));

    QLabel *pending = newNote(tr("Generate, Empty or Full makes a maze of this kind."));
    form->addRow(pending);
    const auto showSpec = [editor, pending, &bench] {
        const GridSpec &spec = bench.settings.values().grid;
        editor->setSpec(spec);
        pending->setVisible(spec.id != bench.document.maze().grid().spec().id
                            && !bench.generation.isPreviewing());
    };
    connect(&bench.generation, &Generation::previewChanged, this, showSpec);
    connect(&bench.document, &MazeDocument::detailsChanged, this, showSpec);
    connect(&bench.settings, &MazeSettings::changed, this, showSpec);
    connect(editor, &GridEditor::edited, this, [editor, &bench] {
        MazeSettings::Values values = bench.settings.values();
        values.grid = editor->spec();
        bench.settings.set(values);
    });
    showSpec();
}

} // namespace mazewright
