#include "docks/gridpanel.h"

#include "forms/controls.h"
#include "forms/grideditor.h"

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

    Generation &generation = bench.generation;
    QLabel *pending = newNote(tr("Generate, Empty or Full makes a maze of this kind."));
    form->addRow(pending);
    const auto showSpec = [editor, pending, &bench] {
        const GridSpec &spec = bench.generation.settings().grid;
        editor->setSpec(spec);
        pending->setVisible(spec.id != bench.document.maze().grid().spec().id
                            && !bench.generation.isPreviewing());
    };
    connect(&generation, &Generation::previewChanged, this, showSpec);
    connect(&bench.document, &MazeDocument::detailsChanged, this, showSpec);
    connect(&generation, &Generation::settingsChanged, this, showSpec);
    connect(editor, &GridEditor::edited, this, [editor, &generation] {
        Generation::Settings settings = generation.settings();
        settings.grid = editor->spec();
        generation.setSettings(settings);
    });
    showSpec();
}

} // namespace mazewright
