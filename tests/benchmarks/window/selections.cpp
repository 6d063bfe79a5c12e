// Every operation on a selection, on the largest mazes, through the window's actions and the mouse.

#include "session.h"

#include <QApplication>
#include <QFile>
#include <QMouseEvent>

namespace mazewright {
namespace {

/// The most that the process has held so far. Linux only; elsewhere it is 0.
double megabytesAtPeak()
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.section("VmHWM:", 1).simplified().section(u' ', 0, 0).toDouble() * 1024 / 1e6;
}

class SelectionTable
{
public:
    explicit SelectionTable(const GridSpec &spec)
        : m_session(generate(Grid::create(spec), {.seed = 1}))
    {
        printCells({QString("%1 %2 x %2").arg(spec.id.c_str()).arg(spec.columns), "Takes",
                    "Longest stall", "Of processor time", "Undo steps", "Peak MB"},
                   true);
    }

    void print()
    {
        addAction("Select all", "selectAll");
        addEdit("Flip", [this] { m_session.trigger("flipLeftRight"); });
        addEdit("Rotate", [this] { m_session.trigger("rotateRight"); });
        addAction("Copy", "copy");
        addEdit("Cut", [this] { m_session.trigger("cut"); });
        addAction("Paste", "paste");
        addAction("Flip what is pasted", "flipTopBottom");
        addEdit("Drop", [this] { drag({{0.5, 0.5}}); });
        addEdit("Lock", [this] { m_session.trigger("lock"); });
        addRow("Rectangle", [this] { drag({{0.02, 0.1}, {0.9, 0.98}}); });
        addEdit("Move", [this] { drag({{0.5, 0.5}, {0.53, 0.48}, {0.55, 0.45}}); });
        m_session.trigger("selectNone");
        m_session.trigger("lasso");
        addRow("Lasso", [this] { drag({{0.02, 0.02}, {0.98, 0.1}, {0.9, 0.98}, {0.1, 0.9}}); });
        addAction("Invert", "invertSelection");
        addEdit("Clear", [this] { m_session.trigger("clearToRoom"); });
        m_session.trigger("selectNone");
        // Two sets of locks that differ only near the end take the longest to tell apart.
        drag({{0.9, 0.97}, {0.92, 0.97}, {0.92, 0.99}, {0.9, 0.99}});
        addEdit("Unlock a corner", [this] { m_session.trigger("unlock"); });
        addEdit("Flip a corner", [this] { m_session.trigger("flipLeftRight"); });
        m_session.trigger("selectAll");
        addRow("Rotate 20 times, which fills the history", [this] {
            for (int turn = 0; turn < 20; ++turn)
                m_session.trigger("rotateRight");
        });
    }

private:
    /// The points are shares of the maze's width and height.
    void drag(const std::vector<Point> &shares) const
    {
        const MazeView &view = m_session.view();
        const auto send = [&view](QEvent::Type type, Point share) {
            const QPointF at =
                view.viewportTransform().map(toQPoint(share * view.mazeScene().grid().columns()));
            QMouseEvent event(type, at, at, Qt::LeftButton, Qt::LeftButton, {});
            QApplication::sendEvent(view.viewport(), &event);
        };
        send(QEvent::MouseButtonPress, shares.front());
        for (const Point share : shares)
            send(QEvent::MouseMove, share);
        send(QEvent::MouseButtonRelease, shares.back());
    }

    void addAction(const QString &name, const QString &action)
    {
        addRow(name, [&] { m_session.trigger(action); });
    }

    void addEdit(const QString &name, const std::function<void()> &edit)
    {
        addRow(name, edit);
        addRow("... undo and redo", [this] {
            m_session.trigger("undo");
            waitUntil([this] { return m_session.view().mazeScene().isSharp(); });
            m_session.trigger("redo");
        });
    }

    /// A stall is the time between two beats of a timer that is due every millisecond. The drawing
    /// and the analysis that follow the operation count towards its stalls and its memory.
    void addRow(const QString &name, const std::function<void()> &operation)
    {
        double longest = 0;
        double busiest = 0;
        double worked = threadMilliseconds();
        QElapsedTimer sinceBeat;
        sinceBeat.start();
        const auto beat = [&] {
            longest = std::max(longest, double(sinceBeat.restart()));
            const double before = std::exchange(worked, threadMilliseconds());
            busiest = std::max(busiest, worked - before);
        };
        QTimer heart;
        heart.setTimerType(Qt::PreciseTimer);
        QObject::connect(&heart, &QTimer::timeout, beat);
        heart.start(1);
        const double takes = millisecondsFor(operation);
        m_session.settle();
        beat();

        QStringList cells{name};
        const double steps = m_session.bench().document.undoStack().count();
        for (const double figure : {takes, longest, busiest, steps, megabytesAtPeak()})
            cells.append(QString::number(figure, 'f', 0));
        printCells(cells);
    }

    Session m_session;
};

} // namespace

void measureSelections(bool onBlocks)
{
    SelectionTable(onBlocks ? GridSpec{"blocks", 4097, 4097} : GridSpec{"square", 4096, 4096})
        .print();
}

} // namespace mazewright
