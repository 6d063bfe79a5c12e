#include "toolbox.h"

#include "cellmenu.h"
#include "controls.h"
#include "error.h"

namespace mazewright {
namespace {

QString describeCell(const Figure &figure, CellId cell)
{
    if (cell == NoCell)
        return {};
    const auto number = [](double value) {
        return QLocale().toString(std::round(value * 100) / 100, 'g', 9);
    };
    const Position position = figure.grid().position(cell);
    QStringList parts{QString("%1, %2").arg(position.x).arg(position.y)};
    if (figure.maze.cost(cell) != PlainCost)
        parts.append(ToolBox::tr("cost %1").arg(figure.maze.cost(cell)));

    const bool hasReadings = figure.overlay && !figure.overlay->readings.empty();
    const auto [g, h] = hasReadings ? figure.overlay->readings[cell] : Reading();
    if (g >= 0 && h >= 0)
        parts.append(ToolBox::tr("g %1, h %2, f %3").arg(number(g), number(h), number(g + h)));
    else if (g >= 0)
        parts.append(ToolBox::tr("distance %1").arg(number(g)));
    else if (h >= 0)
        parts.append(ToolBox::tr("h %1").arg(number(h)));
    else if (figure.heat && figure.heat->to(cell) != Distances::Unreachable)
        parts.append(ToolBox::tr("distance %1").arg(number(figure.heat->to(cell))));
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
        action->setCheckable(true);
        action->setShortcut(type.key);
        connect(action, &QAction::triggered, this,
                [this, index = m_tools.size()] { select(index); });
        m_tools.push_back(type.create(bench.document));
    }
    connect(&bench.document, &MazeDocument::detailsChanged, this, &ToolBox::followGrid);
    select(0);
    followGrid();
}

QString ToolBox::hint() const
{
    return toQString(toolTypes()[m_current].hint);
}

void ToolBox::attach(MazeView *view)
{
    const auto forward = [this, view](void (ToolBox::*handler)(MazeView *, const Pointer &)) {
        return [this, view, handler](Point at, Qt::KeyboardModifiers modifiers) {
            (this->*handler)(view, {at, modifiers.testFlag(Qt::ShiftModifier)});
        };
    };
    connect(view, &MazeView::pointerPressed, this, forward(&ToolBox::press));
    connect(view, &MazeView::pointerMoved, this, forward(&ToolBox::move));
    connect(view, &MazeView::pointerReleased, this, forward(&ToolBox::release));
    connect(view, &MazeView::escapePressed, this, [this, view] { escape(view); });
    connect(view, &MazeView::menuRequested, this,
            [this, view](Point at, const QPoint &onScreen) { showMenu(view, at, onScreen); });
    connect(view, &MazeView::pointerLeft, this, [this, view] {
        view->mazeScene().setPreview({});
        emit hovered({});
    });
    connect(this, &ToolBox::toolChanged, view, [view] { view->mazeScene().setPreview({}); });
}

void ToolBox::select(std::size_t index)
{
    tool().reset();
    m_isPressed = false;
    m_current = index;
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
        const Text obstacle = type.obstacle ? type.obstacle(grid) : Text();
        QAction *action = actions().at(qsizetype(index));
        action->setEnabled(obstacle.isEmpty());
        action->setToolTip(
            QString("<b>%1</b> (%2)<br>%3")
                .arg(action->text(), action->shortcut().toString(QKeySequence::NativeText),
                     (obstacle.isEmpty() ? toQString(type.hint) : toSentence(obstacle))
                         .toHtmlEscaped()));
        if (index == m_current && !obstacle.isEmpty())
            select(0);
    }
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
    const bool canEdit = !m_bench.generation.isPreviewing();
    if (m_isPressed && canEdit)
        use(&Tool::drag, pointer);
    MazeScene &scene = view->mazeScene();
    scene.setPreview(canEdit ? tool().preview(pointer) : Preview());
    emit hovered(describeCell(scene.source().figure(), cellUnder(scene.grid(), pointer.at)));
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
    if (!tool().reset() && !m_bench.race.isComparing())
        m_bench.playback.stop();
}

void ToolBox::showMenu(MazeView *view, Point at, const QPoint &onScreen)
{
    m_bench.generation.whenSettled([this, at, onScreen, window = view->window()] {
        if (const CellId cell = cellUnder(m_bench.document.maze().grid(), at); cell != NoCell)
            (new CellMenu(m_bench, cell, window))->popup(onScreen);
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
