#include "editors/lessonactions.h"

#include "dialogs/generatorracedialog.h"
#include "dialogs/runexport.h"
#include "forms/actions.h"
#include "forms/controls.h"
#include "lesson/exercise.h"
#include "playback/racemodel.h"
#include "print/pagesize.h"
#include "prompts/filedialogs.h"
#include "prompts/longwork.h"
#include "runviews/presentation.h"

#include <QAction>
#include <QFileInfo>
#include <QInputDialog>

namespace mazewright {

RacePicture pictureOfRun(const Workbench &bench)
{
    RacePicture picture{.caption = bench.race.caption()};
    for (const auto &lane : bench.playback.lanes())
        picture.lanes.emplace_back(*lane);
    if (!bench.race.isComparing())
        return picture;

    const RaceModel model(bench.race, bench.playback);
    picture.results.resize(model.rowCount() + 1);
    for (int column = 0; column < model.columnCount(); ++column) {
        picture.results.first().append(
            model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        for (int row = 0; row < model.rowCount(); ++row) {
            const QString number = column == RaceModel::Name
                                       ? QString("%1  ").arg(bench.race.lanes()[row]->number())
                                       : QString();
            picture.results[row + 1].append(number + model.index(row, column).data().toString());
        }
    }
    picture.chart = frontierChartOf(bench.race, bench.playback);
    return picture;
}

LessonActions::LessonActions(Workbench &bench, QWidget *window)
    : QObject(window)
    , inspect(newAction(this, "inspect", tr("&Inspector"), Qt::Key_F8))
    , untilApart(newAction(this, "untilApart", tr("Run &Until They Differ")))
    , compareGenerators(newAction(this, "compareGenerators", tr("Compa&re Generators…")))
    , caption(newAction(this, "caption", tr("Captio&n…")))
    , present(newAction(this, "present", tr("Pr&esent"), Qt::Key_F11))
    , exportRun(newAction(this, "exportRun", tr("E&xport the Run…")))
    , exercise(newAction(this, "exercise", tr("Exercise S&heet…")))
    , m_bench(bench)
    , m_window(window)
{
    exportRun->setIcon(appIcon("export"));
    inspect->setToolTip(tr("Show a run's pseudocode, its queue and the reason for each step (F8)"));
    exercise->setToolTip(tr("A PDF on which to trace the solver by hand, with its key"));

    connect(untilApart, &QAction::triggered, &bench.inspection, &Inspection::runUntilApart);
    connect(compareGenerators, &QAction::triggered, this, [this] {
        GeneratorRaceDialog(m_bench.document.puzzle(), m_bench.settings.request(), m_window).exec();
    });
    connect(caption, &QAction::triggered, this, &LessonActions::askForCaption);
    connect(present, &QAction::triggered, this, [this] {
        (new Presentation(m_bench.playback, m_bench.race.caption(), m_window))->showFullScreen();
    });
    connect(exportRun, &QAction::triggered, this, &LessonActions::exportLanes);
    connect(exercise, &QAction::triggered, this,
            [this] { m_bench.generation.whenSettled([this] { exportExercise(); }); });
    connect(&bench.inspection, &Inspection::notice, this, &LessonActions::message);
    connect(&bench.race, &Race::lanesChanged, this, &LessonActions::followLanes);
    followLanes();
}

void LessonActions::followLanes() const
{
    const QString noRun =
        m_bench.playback.lanes().empty() ? tr("Generate, solve or compare first.") : QString();
    const QString noRace = m_bench.race.isComparing() ? QString() : tr("Compare solvers first.");
    setActionObstacle(untilApart, noRace,
                      tr("Start again, and pause where the solvers first take different cells"));
    setActionObstacle(
        caption, noRace,
        tr("A line above the views, which is saved, presented and exported with them"));
    setActionObstacle(present, noRun, tr("Show the run on the whole screen (F11)"));
    setActionObstacle(exportRun, noRun, tr("This step as a picture, or the whole run as a film"));
}

void LessonActions::askForCaption()
{
    bool isAccepted = false;
    const QString text =
        QInputDialog::getText(m_window, tr("Caption"),
                              tr("What is this comparison about? It may have up to %1 characters.")
                                  .arg(Comparison::LongestCaption),
                              QLineEdit::Normal, m_bench.race.caption(), &isAccepted);
    if (isAccepted)
        m_bench.race.setCaption(text.trimmed().left(Comparison::LongestCaption));
}

void LessonActions::exportLanes()
{
    // As it was when it was asked for, though the run goes on behind the dialog.
    Film film{.puzzle = m_bench.document.puzzle(), .caption = m_bench.race.caption()};
    for (const SolverLane *lane : m_bench.race.lanes())
        film.solvers.push_back(lane->choice());
    if (const GeneratorLane *lane = m_bench.generation.lane())
        film.generators.push_back(lane->prepared());
    const QString done = mazewright::exportRun(m_window, suggestedBaseName(m_bench.document),
                                               pictureOfRun(m_bench), std::move(film));
    if (!done.isEmpty())
        emit message(done);
}

void LessonActions::exportExercise()
{
    const auto *lane = qobject_cast<const SolverLane *>(m_bench.inspection.lane());
    const SolverChoice choice = lane ? lane->choice() : m_bench.race.fitted(m_bench.race.choice());
    const std::optional<QByteArray> pdf = computeWithProgress(
        m_window, tr("Drawing…"),
        tr("There is no exercise sheet for %1. In a comparison, click a view to choose another "
           "solver.")
            .arg(describe(choice)),
        [puzzle = m_bench.document.puzzle(), choice](Progress &progress) {
            return encodePdf(exerciseSheet(puzzle, choice, usualPaper()), {}, &progress);
        });
    if (!pdf)
        return;
    const QString path = askSavePath(m_window, tr("exercise"), "PDF", "pdf");
    if (!path.isEmpty() && saveWithProgress(m_window, path, [bytes = *pdf](Progress &) {
            return QByteArray(bytes);
        }))
        emit message(tr("Exported %1.").arg(QFileInfo(path).fileName()));
}

} // namespace mazewright
