#include "runviews/inspectorpanel.h"

#include "drawing/coordinates.h"
#include "drawing/drawreadings.h"
#include "drawing/theme.h"
#include "forms/controls.h"
#include "playback/solverlane.h"
#include "qtbase/qtext.h"
#include "solvers/trace.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QTableView>
#include <QVBoxLayout>

namespace mazewright {

namespace {

constexpr std::size_t MostWaitingListed = 200;
constexpr int DeedRole = Qt::UserRole;

} // namespace

InspectorPanel::InspectorPanel(const Playback &playback, Inspection &inspection, QWidget *parent)
    : QWidget(parent)
    , m_playback(playback)
    , m_inspection(inspection)
    , m_lanes(newComboBox("inspectedLane"))
    , m_sentence(new QLabel)
    , m_code(new QListWidget)
    , m_heading(newNote())
    , m_table(new QTableView)
{
    m_lanes->setAccessibleName(tr("View"));
    m_sentence->setObjectName("stepSentence");
    m_sentence->setTextFormat(Qt::PlainText);
    m_sentence->setWordWrap(true);
    m_sentence->setAlignment(Qt::AlignTop);
    m_sentence->setFixedHeight(3 * fontMetrics().lineSpacing());
    m_code->setObjectName("pseudocode");
    m_code->setAccessibleName(tr("Pseudocode"));
    m_code->setSelectionMode(QAbstractItemView::NoSelection);
    m_code->setFocusPolicy(Qt::NoFocus);
    m_code->setWordWrap(true);
    m_code->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setUpTable();

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_lanes);
    layout->addWidget(m_sentence);
    layout->addWidget(m_code, 1);
    layout->addWidget(m_heading);
    layout->addWidget(m_table, 1);

    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &InspectorPanel::showStep);
    connect(&playback, &Playback::moved, this, [this] {
        if (isVisible() && !m_soon.isActive())
            m_soon.start(m_playback.state() == Playback::State::Playing ? 100 : 0);
    });
    connect(&inspection, &Inspection::laneChanged, this, &InspectorPanel::showLane);
    connect(&inspection, &Inspection::pointedAtChanged, this, &InspectorPanel::showPointedAt);
    connect(m_lanes, &QComboBox::activated, this,
            [this](int index) { m_inspection.choose(m_playback.lanes()[index].get()); });
    showLane();
}

QSize InspectorPanel::sizeHint() const
{
    return {fontMetrics().averageCharWidth() * 50, QWidget::sizeHint().height()};
}

void InspectorPanel::showEvent(QShowEvent * /*event*/)
{
    showStep();
}

void InspectorPanel::setUpTable()
{
    m_waiting.setHorizontalHeaderLabels({tr("Cell"), "g", "h", "f", tr("Parent")});
    m_table->setObjectName("waiting");
    m_table->setAccessibleName(tr("Cells that wait"));
    m_table->setModel(&m_waiting);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setMouseTracking(true);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->verticalHeader()->setMinimumSectionSize(0);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);

    const auto pointAt = [this](const QModelIndex &index) {
        if (index.isValid())
            m_inspection.pointAt(m_cells[index.row()]);
    };
    connect(m_table, &QTableView::entered, this, pointAt);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, pointAt);
}

void InspectorPanel::showLane()
{
    const Lane *lane = m_inspection.lane();
    m_lanes->clear();
    for (const auto &each : m_playback.lanes()) {
        m_lanes->addItem(QString("%1  %2").arg(each->number()).arg(each->name()));
        if (each.get() == lane)
            m_lanes->setCurrentIndex(m_lanes->count() - 1);
    }
    m_lanes->setEnabled(m_lanes->count() > 1);

    m_code->clear();
    for (const CodeLine &line : lane ? lane->pseudocode() : std::vector<CodeLine>()) {
        // A blank picture also indents what is wrapped.
        QPixmap indent(1 + line.indent * fontMetrics().height(), 1);
        indent.fill(Qt::transparent);
        auto *item = new QListWidgetItem(toQString(line.text), m_code);
        item->setData(Qt::DecorationRole, indent);
        item->setData(DeedRole, int(line.deed));
    }
    showStep();
}

void InspectorPanel::showStep()
{
    const Lane *lane = m_inspection.lane();
    const QString sentence =
        lane ? lane->lastStep() : tr("Generate or solve a maze, and step through it here.");
    m_sentence->setText(sentence.isEmpty() ? tr("No step has been taken yet.") : sentence);

    const Deed deed =
        lane && lane->current() != NoCell ? lane->timeline()->run().deed() : Deed::None;
    for (int row = 0; row < m_code->count(); ++row) {
        QListWidgetItem &line = *m_code->item(row);
        const bool isCurrent = deed != Deed::None && line.data(DeedRole) == int(deed);
        line.setBackground(isCurrent ? QBrush(theme::Current) : QBrush());
        line.setForeground(isCurrent ? QBrush(Qt::white) : QBrush());
    }
    showWaiting();
}

void InspectorPanel::showWaiting()
{
    const auto *lane = qobject_cast<const SolverLane *>(m_inspection.lane());
    const SolverRun *run = lane && lane->timeline() && isVisible() ? &lane->run() : nullptr;
    m_heading->setText(run ? headingFor(*run) : QString());
    m_table->setHidden(m_heading->text().isEmpty());
    m_table->selectionModel()->clear();
    m_cells = run ? waitingCells(*run, MostWaitingListed) : std::vector<CellId>();

    m_waiting.setRowCount(int(m_cells.size()));
    for (int row = 0; run && row < m_waiting.rowCount(); ++row) {
        const Grid &grid = run->maze().grid();
        const Reading reading = run->overlay().reading(m_cells[row]);
        const QStringList texts{cellLabel(grid, m_cells[row]), formatReading(reading.distance),
                                formatReading(reading.estimate), formatReading(reading.key),
                                reading.parent == NoCell ? QString()
                                                         : cellLabel(grid, reading.parent)};
        for (int column = 0; column < texts.size(); ++column) {
            m_waiting.setData(m_waiting.index(row, column), texts[column]);
            m_waiting.item(row, column)->setTextAlignment(Qt::AlignCenter);
        }
        m_waiting.setHeaderData(row, Qt::Vertical,
                                QColor(theme::colourOf(run->overlay().marks[m_cells[row]])),
                                Qt::DecorationRole);
    }
    showPointedAt();
}

void InspectorPanel::showPointedAt()
{
    if (const auto found = std::ranges::find(m_cells, m_inspection.pointedAt());
        found != m_cells.end())
        m_table->selectRow(int(found - m_cells.begin()));
    else
        m_table->selectionModel()->clear();
}

QString InspectorPanel::headingFor(const SolverRun &run)
{
    const std::uint32_t count = run.counter(Counter::Frontier);
    if (run.overlay().readings.empty())
        return tr("This maze is too large to keep each cell's numbers.");
    if (std::ranges::count(run.solver().marks, Mark::FrontierFromGoal) > 0)
        return tr("%L1 in all: the start's in order, and then the goal's").arg(count);
    switch (run.solver().holder) {
    case Solver::Holder::Queue:
        return tr("Queue of %L1, the oldest first").arg(count);
    case Solver::Holder::Stack:
        return tr("Stack of %L1, the top first").arg(count);
    case Solver::Holder::Heap:
        return tr("Heap of %L1, the next to be taken first").arg(count);
    case Solver::Holder::None:
        break;
    }
    return {};
}

} // namespace mazewright
