#include "tools/toolbox.h"

#include "base/error.h"
#include "forms/controls.h"
#include "playback/stepwords.h"
#include "tools/cellmenu.h"
#include "tools/keycursor.h"

namespace mazewright {
namespace {

QString describeCell(const Figure &figure, CellId cell)
{
    if (cell == NoCell)
        return {};

    const Position position = figure.grid().position(cell);
    QStringList parts{QString("%1, %2").arg(position.x).arg(position.y)};
    if (figure.maze.cost(cell) != PlainCost)
        parts.append(ToolBox::tr("cost %1").arg(figure.maze.cost(cell)));

    if (const QString known =
            figure.overlay ? describeReading(figure.overlay->reading(cell)) : QString();
        !known.isEmpty())
        parts.append(known);
    else if (figure.heat && figure.heat->to(cell) != Distances::Unreachable)
        parts.append(describeReading({double(figure.heat->to(cell))}));
    return parts.join(QStringView(u"  ·  "));
}

} // namespace

ToolBox::ToolBox(Workbench &bench, QObject *parent)
    : QObject(parent)
    , m_bench(bench)
{
    for (const ToolType &type : toolTypes()) {
        QAction *action = m_actions.addAction(appIcon(toQString(type.id)), toQString(type.name));
        action->setObjectName(toQString(type.id));
        action->setIconText(toQString(type.label.isEmpty() ? type.name : type.label));
        action->setCheckable(true);
        action->setShortcut(type.key);
        connect(action, &QAction::triggered, this,
                [this, index = m_tools.size()] { select(index); });
        m_tools.push_back(type.create(bench));
    }
    connect(&bench.document, &MazeDocument::detailsChanged, this, &ToolBox::followGrid);
    connect(&bench.race, &Race::lanesChanged, this, &ToolBox::followGrid);
    connect(&bench.selection, &Selection::changed, this, &ToolBox::followSelection);
    select(0);
    followGrid();
}

QList<QList<QAction *>> ToolBox::groups() const
{
    QList<QList<QAction *>> groups;
    for (const std::vector<ToolType> &types : toolGroups()) {
        QList<QAction *> &group = groups.emplaceBack();
        for (const ToolType &type : types)
            group.append(action(type.id));
    }
    return groups;
}

QAction *ToolBox::action(std::string_view id) const
{
    return actions().at(std::ranges::find(toolTypes(), id, &ToolType::id) - toolTypes().begin());
}

QString ToolBox::hint() const
{
    const ToolType &type = toolTypes()[m_current];
    return tr("%1: %2").arg(toQString(type.name), toQString(type.hint));
}

void ToolBox::attach(MazeView *view)
{
    const auto forward = [this, view](void (ToolBox::*handler)(MazeView *, const Pointer &)) {
        return [this, view, handler](Point at, Qt::KeyboardModifiers modifiers) {
            m_isKeyPointer = false;
            (this->*handler)(view, {at, modifiers.testFlag(Qt::ShiftModifier),
                                    modifiers.testFlag(Qt::ControlModifier)});
        };
    };
    connect(view, &MazeView::pointerPressed, this, forward(&ToolBox::press));
    connect(view, &MazeView::pointerMoved, this, forward(&ToolBox::move));
    connect(view, &MazeView::pointerReleased, this, forward(&ToolBox::release));
    connect(view, &MazeView::escapePressed, this, [this, view] { escape(view); });
    connect(view, &MazeView::menuRequested, this,
            [this, view](Point at, const QPoint &onScreen) { showMenu(view, at, onScreen); });
    connect(view, &MazeView::pointerLeft, this, [this, view] {
        m_view = nullptr;
        view->mazeScene().setPreview({});
        m_bench.inspection.pointAt(NoCell);
        emit hovered({});
    });
    view->installEventFilter(this);
    connect(this, &ToolBox::toolChanged, view, [view] { view->mazeScene().setPreview({}); });
}

bool ToolBox::eventFilter(QObject *watched, QEvent *event)
{
    return event->type() == QEvent::KeyPress
           && handleKey(static_cast<MazeView *>(watched), *static_cast<QKeyEvent *>(event));
}

// Enter clicks. Shift+Enter holds the button down, so that the arrows drag until the next Enter.
bool ToolBox::handleKey(MazeView *view, const QKeyEvent &event)
{
    const std::optional<Point> direction = directionOf(event);
    if (!direction && event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter)
        return false;
    if (m_bench.generation.isPreviewing()) {
        m_bench.generation.whenSettled([] {});
        return true;
    }
    const Maze &maze = m_bench.document.maze();
    const Geometry &geometry = maze.grid().geometry();
    if (tool().steer(direction.value_or(Point()))) {
        if (const std::optional<Trail> &trail = m_bench.game.trail())
            view->reveal(geometry.centre(trail->cells().back()));
        return true;
    }

    const bool alternative = event.modifiers().testFlag(Qt::ControlModifier);
    Pointer pointer{m_pointer.at, alternative};
    if (!geometry.bounds().grown(0.01).contains(pointer.at) || (!m_isKeyPointer && !m_view))
        pointer.at = geometry.centre(maze.ends().start == NoCell ? 0 : maze.ends().start);
    m_isKeyPointer = true;
    if (direction) {
        const bool onlyCells = toolTypes()[m_current].kind != ToolType::Kind::Draws;
        pointer.at = nextStop(maze.grid(), pointer.at, *direction, onlyCells);
        move(view, pointer);
        view->reveal(pointer.at);
    } else if (m_isPressed) {
        release(view, pointer);
    } else {
        press(view, pointer);
        if (!event.modifiers().testFlag(Qt::ShiftModifier))
            release(view, pointer);
    }
    return true;
}

void ToolBox::select(std::size_t index)
{
    tool().reset();
    tool().setChosen(false);
    m_isPressed = false;
    m_current = index;
    tool().setChosen(true);
    actions().at(qsizetype(index))->setChecked(true);
    emit toolChanged();
}

void ToolBox::followGrid()
{
    const Grid &grid = m_bench.document.maze().grid();
    // A half-made stroke holds cells and corners of the grid that it began on.
    if (std::exchange(m_spec, grid.spec()) != m_spec) {
        tool().reset();
        m_isPressed = false;
    }
    for (std::size_t index = 0; index < m_tools.size(); ++index) {
        const ToolType &type = toolTypes()[index];
        Text obstacle = type.obstacle ? type.obstacle(grid) : Text();
        if (type.kind == ToolType::Kind::Marks && m_bench.race.isComparing())
            obstacle = Text::tr("end the comparison first");
        QAction *action = actions().at(qsizetype(index));
        action->setEnabled(obstacle.isEmpty());
        action->setToolTip(
            QString("<b>%1</b> (%2)<br>%3")
                .arg(action->text(), action->shortcut().toString(QKeySequence::NativeText),
                     (obstacle.isEmpty() ? toQString(type.hint) : toSentence(obstacle))
                         .toHtmlEscaped()));
        action->setStatusTip(tr("%1: %2").arg(
            action->text(), obstacle.isEmpty() ? toQString(type.hint) : toSentence(obstacle)));
        if (index == m_current && !obstacle.isEmpty())
            select(0);
    }
}

// Pasted cells wait under the pointer, and a selecting tool puts them down.
void ToolBox::followSelection()
{
    const std::string_view id = toolTypes()[m_current].id;
    if (m_bench.selection.floating() && id != "select" && id != "lasso")
        action("select")->trigger();
    if (m_bench.selection.floating())
        emit message(
            tr("Click to put the cells down. H flips them, T turns them, and Esc cancels."));
    showPreview();
}

void ToolBox::showPreview()
{
    if (!m_view)
        return;
    MazeScene &scene = m_view->mazeScene();
    Preview preview;
    if (!m_bench.generation.isPreviewing() && scene.grid() == m_bench.document.maze().grid()) {
        preview = tool().preview(m_pointer);
        if (toolTypes()[m_current].kind == ToolType::Kind::Draws)
            preview = preview.mirrored(scene.grid(), m_bench.editor.mirror());
        if (m_isKeyPointer && preview.line.empty()) {
            const Point at = m_pointer.at;
            preview.line = {at + Point{0, -0.25}, at + Point{0.25, 0}, at + Point{0, 0.25},
                            at + Point{-0.25, 0}, at + Point{0, -0.25}};
        }
    }
    scene.setPreview(std::move(preview));
}

void ToolBox::press(MazeView *view, const Pointer &pointer)
{
    // The view shows a maze that is not yet there to edit, so this click only completes it.
    if (m_bench.generation.isPreviewing()) {
        m_bench.generation.whenSettled([] {});
        return;
    }
    m_isPressed = true;
    use(&Tool::press, pointer);
    move(view, pointer);
}

void ToolBox::move(MazeView *view, const Pointer &pointer)
{
    if (m_isPressed && !m_bench.generation.isPreviewing())
        use(&Tool::drag, pointer);
    m_view = view;
    m_pointer = pointer;
    showPreview();
    const MazeScene &scene = view->mazeScene();
    const CellId cell = cellUnder(scene.grid(), pointer.at);
    m_bench.inspection.pointAt(cell);
    emit hovered(describeCell(scene.source().figure(), cell));
}

void ToolBox::release(MazeView *view, const Pointer &pointer)
{
    if (std::exchange(m_isPressed, false) && !m_bench.generation.isPreviewing())
        use(&Tool::release, pointer);
    move(view, pointer);
}

void ToolBox::escape(MazeView *view)
{
    m_isPressed = false;
    view->mazeScene().setPreview({});
    if (tool().reset() || m_bench.race.isComparing())
        return;
    if (m_bench.editor.showsLane())
        m_bench.playback.stop();
    else
        m_bench.selection.select({});
}

void ToolBox::showMenu(MazeView *view, Point at, const QPoint &onScreen)
{
    // The Menu key knows nothing of the keyboard's pointer.
    if (m_isKeyPointer)
        at = m_pointer.at;
    m_bench.generation.whenSettled([this, at, onScreen, window = view->window()] {
        const CellId cell = cellUnder(m_bench.document.maze().grid(), at);
        if (cell == NoCell)
            return;
        auto *menu = new CellMenu(m_bench, cell, window);
        QAction *first = menu->actions().constFirst();
        for (const QList<QAction *> &group : std::as_const(m_selectionMenu)) {
            if (m_bench.selection.contains(cell)) {
                menu->insertActions(first, group);
                menu->insertSeparator(first);
            }
        }
        menu->popup(onScreen);
    });
}

void ToolBox::use(void (Tool::*step)(const Pointer &), const Pointer &pointer)
{
    try {
        (tool().*step)(pointer);
    } catch (const Error &error) {
        emit message(toSentence(error.text()));
    }
}

} // namespace mazewright
