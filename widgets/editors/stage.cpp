#include "editors/stage.h"

#include "canvas/minimap.h"
#include "docks/comparisonarea.h"
#include "forms/actions.h"
#include "runviews/lanecaption.h"

#include <QVBoxLayout>

namespace mazewright {

Stage::Stage(Workbench &bench, ToolBox &tools, QWidget *parent)
    : QStackedWidget(parent)
    , zoomIn(newAction(this, "zoom-in", tr("Zoom &In"), QKeySequence::ZoomIn))
    , zoomOut(newAction(this, "zoom-out", tr("Zoom &Out"), QKeySequence::ZoomOut))
    , resetZoom(newAction(this, "resetZoom", tr("&Reset Zoom"), Qt::CTRL | Qt::Key_0))
    , fit(newAction(this, "fit", tr("&Fit to Window"), Qt::Key_F))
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
    addWidget(m_comparison);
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
    connect(&bench.race, &Race::lanesChanged, this, [this, &bench, editor] {
        setCurrentWidget(bench.race.isComparing() ? m_comparison : editor);
        setGuides(m_editorView->guides());
        emit zoomChanged();
    });
    connect(m_editorView, &MazeView::zoomChanged, this, &Stage::zoomChanged);
    connect(m_comparison, &ComparisonArea::zoomChanged, this, &Stage::zoomChanged);

    zoomIn->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
    connect(zoomIn, &QAction::triggered, this, [this] { activeView().zoomIn(); });
    connect(zoomOut, &QAction::triggered, this, [this] { activeView().zoomOut(); });
    connect(resetZoom, &QAction::triggered, this, [this] { activeView().resetZoom(); });
    connect(fit, &QAction::triggered, this, [this] { activeView().fitToWindow(); });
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
