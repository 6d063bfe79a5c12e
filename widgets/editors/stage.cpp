#include "editors/stage.h"

#include "canvas/minimap.h"
#include "docks/comparisonarea.h"
#include "docks/lookpanel.h"
#include "forms/actions.h"
#include "pages/pageeditor.h"
#include "pages/pageview.h"
#include "runviews/lanecaption.h"

#include <QLabel>
#include <QVBoxLayout>

namespace mazewright {

namespace {

QWidget *withCaption(QWidget *views, const Race &race)
{
    auto *whole = new QWidget;
    auto *caption = new QLabel(whole);
    caption->setObjectName("raceCaption");
    caption->setTextFormat(Qt::PlainText);
    caption->setAlignment(Qt::AlignCenter);
    caption->setWordWrap(true);
    caption->setMargin(4);
    caption->hide();
    QObject::connect(&race, &Race::captionChanged, caption, [&race, caption] {
        caption->setText(race.caption());
        caption->setHidden(race.caption().isEmpty());
    });

    auto *layout = new QVBoxLayout(whole);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(caption);
    layout->addWidget(views, 1);
    return whole;
}

} // namespace

Stage::Stage(Workbench &bench, ToolBox &tools, QWidget *parent)
    : QStackedWidget(parent)
    , zoomIn(newAction(this, "zoom-in", tr("Zoom &In"), QKeySequence::ZoomIn))
    , zoomOut(newAction(this, "zoom-out", tr("Zoom &Out"), QKeySequence::ZoomOut))
    , resetZoom(newAction(this, "resetZoom", tr("&Reset Zoom"), Qt::CTRL | Qt::Key_0))
    , fit(newAction(this, "fit", tr("&Fit to Window"), Qt::Key_F))
    , page(newAction(this, "page", tr("&Page"), Qt::Key_F4))
    , m_bench(bench)
    , m_editorView(new MazeView(bench.editor))
    , m_comparison(new ComparisonArea(bench, tools))
{
    m_editorView->setObjectName("editorView");
    tools.attach(m_editorView);
    new Minimap(m_editorView);
    auto *caption = new LaneCaption(LaneCaption::Layout::Wide);
    caption->setObjectName("editorCaption");
    caption->setHint(tools.hint());
    auto *editor = new QWidget;
    auto *layout = new QVBoxLayout(editor);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_editorView, 1);
    layout->addWidget(caption);
    addWidget(editor);
    addWidget(withCaption(m_comparison, bench.race));
    setFocusProxy(m_editorView);

    const auto showLaneOrHint = [&bench, caption] {
        caption->setLane(bench.editor.showsLane() ? bench.editor.lane() : nullptr);
    };
    connect(&bench.editor, &EditorSource::laneChanged, caption, showLaneOrHint);
    connect(&bench.playback, &Playback::stateChanged, caption, showLaneOrHint);
    connect(&bench.playback, &Playback::moved, caption, showLaneOrHint);
    const auto showHint = [&bench, &tools, caption] {
        if (bench.game.isOn()) {
            caption->setHint(bench.game.status());
            return;
        }
        const Analyser::Analysis *analysis = bench.analyser.analysis();
        if (!analysis || !analysis->heat) {
            caption->setHint(tools.hint());
            return;
        }
        const auto farthest = int(analysis->heat->to(analysis->heat->farthest()));
        caption->setHint(bench.document.maze().hasCosts()
                             ? tr("Costs from the darkest cell: yellow is cheap, and violet is the "
                                  "dearest, at %L1.")
                                   .arg(farthest)
                             : tr("Distances from the darkest cell: yellow is near, and violet is "
                                  "the farthest, at %Ln move(s).",
                                  nullptr, farthest));
    };
    connect(&tools, &ToolBox::toolChanged, caption, showHint);
    connect(&bench.analyser, &Analyser::updated, caption, showHint);
    connect(&bench.game, &Game::statusChanged, caption, showHint);
    connect(&tools, &ToolBox::toolChanged, m_editorView, qOverload<>(&QWidget::setFocus));
    connect(&bench.race, &Race::lanesChanged, this, &Stage::showCurrent);
    connectZoom();
    connectPage(tools);
    showCurrent();
}

void Stage::connectZoom()
{
    const auto connectTo = [this](const QAction *action, void (MazeView::*onMaze)(),
                                  void (SheetView::*onPage)()) {
        connect(action, &QAction::triggered, this, [this, onMaze, onPage] {
            if (page->isChecked())
                (m_pageEditor->view().*onPage)();
            else
                (activeView().*onMaze)();
        });
    };
    zoomIn->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
    connectTo(zoomIn, &MazeView::zoomIn, &SheetView::zoomIn);
    connectTo(zoomOut, &MazeView::zoomOut, &SheetView::zoomOut);
    connectTo(resetZoom, &MazeView::resetZoom, &SheetView::resetZoom);
    connectTo(fit, &MazeView::fitToWindow, &SheetView::fitToWindow);
    connect(m_editorView, &MazeView::zoomChanged, this, &Stage::zoomChanged);
    connect(m_comparison, &ComparisonArea::zoomChanged, this, &Stage::zoomChanged);
}

void Stage::connectPage(ToolBox &tools)
{
    page->setCheckable(true);
    page->setToolTip(tr("Lay out the sheet, with a theme, texts and pictures (F4)"));
    connect(page, &QAction::toggled, this, &Stage::showCurrent);
    for (const QAction *tool : tools.actions())
        connect(tool, &QAction::triggered, this, [this] { page->setChecked(false); });
    connect(&m_bench.race, &Race::lanesChanged, this, [this] {
        if (!m_bench.race.lanes().empty())
            page->setChecked(false);
    });

    // A page shows only finished mazes.
    const auto hurry = [this] {
        if (page->isChecked() && m_bench.generation.isPending())
            m_bench.generation.settle([] {});
    };
    connect(page, &QAction::toggled, this, hurry);
    connect(&m_bench.generation, &Generation::stateChanged, this, hurry, Qt::QueuedConnection);
}

void Stage::showCurrent()
{
    const bool isComparing = m_bench.race.isComparing();
    if (page->isChecked() && !m_pageEditor) {
        auto *source = new MazePageSource(m_bench.document);
        m_pageEditor = new PageEditor(source, new LookPanel(m_bench.document));
        addWidget(m_pageEditor);
        connect(&m_pageEditor->view(), &SheetView::zoomChanged, this, &Stage::zoomChanged);
        connect(m_pageEditor, &PageEditor::message, this, &Stage::message);
        emit pageOpened(*source);
    }
    const bool changesView = page->isChecked() != (currentWidget() == m_pageEditor);
    if (page->isChecked())
        setCurrentWidget(m_pageEditor);
    else
        setCurrentWidget(isComparing ? m_comparison->parentWidget() : m_editorView->parentWidget());
    setFocusProxy(page->isChecked() ? static_cast<QWidget *>(m_pageEditor) : m_editorView);
    if (changesView)
        setFocus();
    setGuides(m_editorView->guides());
    emit zoomChanged();
}

double Stage::zoom() const
{
    return page->isChecked() ? m_pageEditor->view().zoom() : activeView().zoom();
}

void Stage::setGuides(Guides guides)
{
    for (MazeView *view : findChildren<MazeView *>())
        view->setGuides(guides);
}

MazeView &Stage::activeView() const
{
    return m_comparison->firstView() ? *m_comparison->firstView() : *m_editorView;
}

} // namespace mazewright
