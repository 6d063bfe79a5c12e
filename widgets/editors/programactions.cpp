#include "editors/programactions.h"

#include "base/error.h"
#include "dialogs/gradingdialog.h"
#include "dialogs/programdialog.h"
#include "dialogs/solverdialogs.h"
#include "forms/actions.h"
#include "playback/programlane.h"
#include "programs/knownprograms.h"
#include "programs/mmsprotocol.h"
#include "programs/starters.h"
#include "prompts/filedialogs.h"
#include "prompts/longwork.h"
#include "prompts/messages.h"
#include "qtbase/qtext.h"
#include "reshape/contest.h"

#include <QFileInfo>
#include <QMenu>

namespace mazewright {

ProgramActions::ProgramActions(Workbench &bench, QWidget *window)
    : QObject(window)
    , all(newAction(this, "ownSolvers", tr("&Your Own Solvers")))
    , m_bench(bench)
    , m_window(window)
{
    const auto own = [this](const QString &id, const QString &text, auto slot,
                            const QKeySequence &key = {}) {
        QAction *action = newAction(this, id, text, key);
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    auto *menu = new QMenu(window);
    all->setMenu(menu);
    QMenu *languages = menu->addMenu(tr("&New Solver"));
    for (const Starter &starter : starters())
        languages->addAction(own("starter-" + toQString(starter.id), toQString(starter.name) + u'…',
                                 [this, &starter] { writeStarter(starter); }));
    const auto rerun = [this] {
        emit comparisonNeeded();
        if (!m_bench.race.rerunPrograms())
            emit message(tr("No program has been run in this comparison."));
    };
    addGroups(menu,
              {{own("addProgram", tr("&Add a Program…"), &ProgramActions::addProgram),
                own("rerunPrograms", tr("&Run Programs Again"), rerun, Qt::Key_F9)},
               {own("gradeSolvers", tr("&Grade…"), [this] { GradingDialog(m_window).exec(); }),
                own("counterexample", tr("Find a &Counterexample…"), &ProgramActions::refute)}});
}

void ProgramActions::writeStarter(const Starter &starter)
{
    const QFileInfo usual(starter.file);
    const QString path =
        askSavePath(m_window, usual.baseName(), toQString(starter.name), usual.suffix());
    if (path.isEmpty())
        return;
    try {
        race(starter.writeTo(path));
        emit message(tr("Change %1 in any editor, and press F9 to race it again.").arg(path));
    } catch (const Error &error) {
        showError(m_window, tr("The solver could not be written."), toSentence(error.text()));
    }
}

void ProgramActions::addProgram()
{
    if (ProgramDialog dialog(m_window); dialog.exec() == QDialog::Accepted)
        race(dialog.program());
}

void ProgramActions::race(const Program &program)
{
    rememberProgram(program);
    m_bench.generation.whenSettled([this, choice = SolverChoice{.program = program}] {
        emit comparisonNeeded();
        const Maze maze = m_bench.document.maze();
        if (choice.isMmsProgram() && whyNotSolve(maze, choice).isEmpty() && !hasContestEnds(maze)
            && askWhich(
                   m_window,
                   tr("An mms program starts at the bottom left and has its goal in the centre. "
                      "Move this maze's start and goal there, so that all solvers have the same "
                      "task?"),
                   {tr("Move Start and Goal"), tr("Leave Them")})
                   == 0)
            m_bench.document.replaceMaze(tr("Place Start and Goal"), asInMms(maze));
        if (!m_bench.race.isComparing())
            m_bench.race.compare({choice, {choice.isMmsProgram() ? "micromouse" : "astar"}});
        else if (std::ssize(m_bench.race.lanes()) < Race::MostCompared)
            m_bench.race.add(choice);
        else
            showWarning(m_window, tr("The race is full."),
                        tr("Close a view, and then choose the program under Add View."));
    });
}

void ProgramActions::refute()
{
    emit comparisonNeeded();
    // A program out of a file is not offered until the user has agreed to it.
    SolverChoice suggestion{"greedy"};
    for (const SolverLane *lane : m_bench.race.lanes()) {
        if (const auto *own = qobject_cast<const ProgramLane *>(lane); own && own->isAllowed())
            suggestion = {.program = own->program()};
    }
    const std::optional<CounterexampleRequest> request = askClaim(m_window, suggestion);
    if (!request)
        return;
    const std::optional<Counterexample> found = computeWithProgress(
        m_window, tr("Trying mazes…"), tr("The search could not be run."),
        [request](Progress &progress) { return findCounterexample(*request, progress); });
    if (found && found->puzzle)
        emit counterexampleFound(*found->puzzle);
    else if (found)
        askWhich(m_window, toSentence(found->report), {tr("Close")});
}

} // namespace mazewright
