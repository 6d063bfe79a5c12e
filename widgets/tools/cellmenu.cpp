#include "tools/cellmenu.h"

#include "tools/endsedit.h"

namespace mazewright {

CellMenu::CellMenu(Workbench &bench, CellId cell, QWidget *parent)
    : QMenu(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    // The cell and the ends below belong to the maze as it is now.
    connect(&bench.document, &MazeDocument::mazeChanged, this, &QMenu::close);

    const auto addEndsAction = [&](const QString &text, const QString &step, const Ends &ends) {
        MazeDocument &document = bench.document;
        addAction(text, this, [&document, cell, step, ends] {
            editEnds(document, step, document.maze().ends(), ends, cell);
        });
    };
    Ends ends = bench.document.maze().ends();
    addEndsAction(tr("&Start here"), tr("Move Start"), {cell, ends.goals});
    addEndsAction(tr("&Goal here"), tr("Move Goal"), {ends.start, {cell}});
    if (std::erase(ends.goals, cell) > 0) {
        addEndsAction(tr("&Remove this goal"), tr("Remove Goal"), ends);
    } else {
        ends.goals.push_back(cell);
        addEndsAction(tr("&Another goal here"), tr("Add Goal"), ends);
    }

    addSeparator();
    addAction(tr("Run &until this cell is taken"), this, [&bench, cell] {
        if (bench.race.lanes().empty())
            bench.race.solve();
        bench.inspection.runUntilTaken(cell);
    })->setEnabled(bench.document.maze().isFree(cell));
    addAction(tr("&Distances from here"), this, [&bench, cell] {
        bench.analyser.setHeatSource(cell);
    })->setEnabled(bench.document.maze().isFree(cell));
    if (bench.analyser.heatSource() != NoCell)
        addAction(tr("&Hide distances"), this, [&bench] { bench.analyser.setHeatSource(NoCell); });
}

} // namespace mazewright
