#include "dialogs/generatorracedialog.h"

#include "dialogs/runexport.h"
#include "forms/actions.h"
#include "forms/controls.h"
#include "prompts/longwork.h"
#include "qtbase/qtext.h"
#include "runviews/inspectorpanel.h"
#include "runviews/lanegrid.h"
#include "runviews/playbackbar.h"
#include "runviews/presentation.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace mazewright {

namespace {

/// More is a blur when it is one of several.
constexpr std::int64_t MostRacedCells = 100'000;

} // namespace

GeneratorRaceDialog::GeneratorRaceDialog(const Puzzle &puzzle, MazeRequest request, QWidget *parent)
    : QDialog(parent)
    , m_request(std::move(request))
    , m_document(puzzle)
    , m_film{puzzle}
    , m_content(new QWidget)
    , m_generators(new QListWidget)
    , m_note(newNote())
{
    setWindowTitle(tr("Compare Generators"));
    resize(parent->window()->size() * 0.95);
    m_request.level = 0;
    m_request.around.reset();
    m_request.recipe.rules = {};
    listGenerators();

    QAction *present = newAction(this, "presentGenerators", tr("P&resent"), Qt::Key_F11);
    QAction *exportAny = newAction(this, "exportGenerators", tr("&Export…"));
    QAction *close = newAction(this, "closeGenerators", tr("&Close"));
    auto *bar = new PlaybackBar(m_playback);
    addAction(present);

    auto *grid = new QGridLayout(m_content);
    grid->setContentsMargins({});
    grid->addWidget(m_generators, 0, 0);
    grid->addWidget(new InspectorPanel(m_playback, m_inspection), 1, 0);
    grid->addWidget(new LaneGrid(m_playback, 1), 0, 1, 2, 1);
    grid->addWidget(m_note, 2, 0);
    grid->addWidget(bar, 2, 1);
    grid->addLayout(newButtonRow({present, exportAny, close}), 3, 0);
    grid->setColumnStretch(1, 1);
    (new QVBoxLayout(this))->addWidget(m_content);
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(false);

    connect(m_generators, &QListWidget::itemChanged, this, &GeneratorRaceDialog::race);
    connect(present, &QAction::triggered, this,
            [this] { (new Presentation(m_playback, {}, m_content))->showFullScreen(); });
    connect(exportAny, &QAction::triggered, this, &GeneratorRaceDialog::exportRace);
    connect(close, &QAction::triggered, this, &QDialog::reject);
    connect(&m_playback, &Playback::lanesChanged, this, [this, present, exportAny] {
        for (QAction *action : {present, exportAny})
            action->setEnabled(!m_playback.lanes().empty());
    });
    race();
}

GeneratorRaceDialog::~GeneratorRaceDialog()
{
    // The views refer to the lanes.
    delete m_content;
}

MazeRequest GeneratorRaceDialog::requestFor(const QString &generator) const
{
    MazeRequest request = m_request;
    if (std::exchange(request.recipe.generator, generator.toStdString())
        != request.recipe.generator)
        request.recipe.options.clear();
    return request;
}

void GeneratorRaceDialog::listGenerators()
{
    const QStringList first{"backtracker", "kruskal", "prim", "wilson"};
    m_generators->setObjectName("racedGenerators");
    m_generators->setAccessibleName(tr("Generators"));
    for (const Generator &generator : generators()) {
        const QString id = toQString(generator.id);
        const Text obstacle = requestFor(id).whyNot();
        auto *item = new QListWidgetItem(toQString(generator.name), m_generators);
        item->setData(Qt::UserRole, id);
        item->setCheckState(obstacle.isEmpty() && first.contains(id) ? Qt::Checked : Qt::Unchecked);
        item->setToolTip(obstacle.isEmpty() ? toQString(generator.explanation.idea)
                                            : toSentence(obstacle));
        item->setFlags(item->flags().setFlag(Qt::ItemIsEnabled, obstacle.isEmpty()));
    }
}

void GeneratorRaceDialog::race()
{
    std::vector<MazeRequest> requests;
    for (int row = 0; row < m_generators->count(); ++row) {
        if (const QListWidgetItem *item = m_generators->item(row);
            item->checkState() == Qt::Checked)
            requests.push_back(requestFor(item->data(Qt::UserRole).toString()));
    }
    m_note->setText(std::ssize(requests) > Comparison::MostViews
                        ? tr("Only the first six that are ticked take part.")
                        : tr("Tick up to six. The grid and the seed are those of the docks."));
    requests.resize(std::min<std::size_t>(requests.size(), Comparison::MostViews));
    if (m_request.grid.cellCount() > MostRacedCells) {
        m_note->setText(
            tr("Generators race on up to %L1 cells. Choose a smaller grid.").arg(MostRacedCells));
        requests.clear();
    }

    const auto prepare = [requests](Progress &progress) {
        std::vector<PreparedMaze> prepared;
        prepared.reserve(requests.size());
        for (const MazeRequest &request : requests)
            prepared.push_back(request.prepare(progress));
        return prepared;
    };
    m_film.generators = computeWithProgress(this, tr("Laying out the grid…"),
                                            tr("The comparison could not be run."), prepare)
                            .value_or(std::vector<PreparedMaze>());
    m_playback.start(m_film.lanesOn(m_document), Playback::OnStop::Rewind);
}

void GeneratorRaceDialog::exportRace()
{
    RacePicture picture;
    for (const auto &lane : m_playback.lanes())
        picture.lanes.emplace_back(*lane);
    if (const QString done = exportRun(this, tr("generators"), std::move(picture), m_film);
        !done.isEmpty())
        m_note->setText(done);
}

} // namespace mazewright
