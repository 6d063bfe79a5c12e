#include "gridpanel.h"

#include "controls.h"
#include "grideditor.h"

#include <QFormLayout>

namespace mazewright {

GridPanel::GridPanel(Workbench &bench, const QList<QList<QAction *>> &rows, QWidget *parent)
    : QWidget(parent)
{
    QFormLayout *form = newForm(this);
    auto *editor = new GridEditor(form);
    for (const QList<QAction *> &actions : rows)
        form->addRow(newButtonRow(actions));

    Generation &generation = bench.generation;
    const auto showSpec = [editor, &generation] { editor->setSpec(generation.settings().grid); };
    connect(&generation, &Generation::settingsChanged, this, showSpec);
    connect(editor, &GridEditor::edited, this, [editor, &generation] {
        Generation::Settings settings = generation.settings();
        settings.grid = editor->spec();
        generation.setSettings(settings);
    });
    showSpec();
}

} // namespace mazewright
