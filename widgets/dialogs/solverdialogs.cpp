#include "dialogs/solverdialogs.h"

#include "forms/controls.h"
#include "forms/dialoglayout.h"
#include "forms/solvereditor.h"
#include "forms/solverlist.h"
#include "playback/race.h"
#include "programs/knownprograms.h"

#include <QApplication>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

namespace mazewright {

std::vector<SolverChoice> askSolversToCompare(QWidget *parent, const Maze &maze,
                                              std::vector<SolverChoice> suggestion)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(QApplication::translate("SolverDialogs", "Compare Solvers"));
    auto *list =
        new SolverList(maze, std::move(suggestion), {Race::FewestCompared, Race::MostCompared});
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(newNote(QApplication::translate(
        "SolverDialogs",
        "Two to six solvers race on this maze. One may appear twice, with different options.")));
    layout->addWidget(list);
    layout->addWidget(
        newDialogButtons(&dialog, QApplication::translate("SolverDialogs", "Compare")));
    return dialog.exec() == QDialog::Accepted ? list->choices() : std::vector<SolverChoice>();
}

std::optional<SolverChoice> askSolverToAdd(QWidget *parent, const Maze &maze)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(QApplication::translate("SolverDialogs", "Add a View"));
    dialog.setMinimumWidth(320);
    QFormLayout *form = newForm(&dialog);
    auto *editor = new SolverEditor(form, knownPrograms());
    editor->offerFor(maze);
    form->addRow(newDialogButtons(&dialog, QApplication::translate("SolverDialogs", "Add")));
    return dialog.exec() == QDialog::Accepted ? std::optional(editor->choice()) : std::nullopt;
}

std::optional<CounterexampleRequest> askClaim(QWidget *parent, const SolverChoice &suggestion)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(QApplication::translate("SolverDialogs", "Find a Counterexample"));
    dialog.setMinimumWidth(420);
    QFormLayout *form = newForm(&dialog);
    form->addRow(newNote(QApplication::translate(
        "SolverDialogs", "Looks for a maze on which the claim fails, makes it as small as it can, "
                         "and opens it as a race against A*.")));
    auto *editor = new SolverEditor(form, knownPrograms());
    editor->setChoice(suggestion);
    QComboBox *claim = newComboBox("claim", claims());
    form->addRow(QApplication::translate("SolverDialogs", "Claim"), claim);
    auto *terrain =
        new QCheckBox(QApplication::translate("SolverDialogs", "Also with mud and water"));
    form->addRow(terrain);
    form->addRow(newDialogButtons(&dialog, QApplication::translate("SolverDialogs", "Search")));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return CounterexampleRequest{.solver = editor->choice(),
                                 .claim = claims()[claim->currentIndex()].value,
                                 .hasTerrain = terrain->isChecked()};
}

} // namespace mazewright
