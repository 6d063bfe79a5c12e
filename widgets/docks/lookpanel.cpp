#include "docks/lookpanel.h"

#include "forms/controls.h"
#include "forms/lookeditor.h"
#include "page/puzzlepage.h"

namespace mazewright {

LookPanel::LookPanel(MazeDocument &document, QWidget *parent)
    : QWidget(parent)
{
    auto *editor = new LookEditor(newForm(this));
    const auto follow = [editor, &document] {
        const Grid &grid = document.maze().grid();
        const auto cells = grid.fitted() ? LookEditor::Cells::Fitted : LookEditor::Cells::Whole;
        editor->setLook(document.puzzle().look,
                        grid.hasBlocks() ? LookEditor::Cells::Blocks : cells);
    };
    connect(&document, &MazeDocument::detailsChanged, this, follow);
    connect(editor, &LookEditor::edited, &document,
            [editor, &document, spinning = document.beginGesture()](bool isSmallStep) {
                document.replace(tr("Change Look"), withLook(document.puzzle(), editor->look()),
                                 isSmallStep ? spinning : 0);
            });
    follow();
}

} // namespace mazewright
