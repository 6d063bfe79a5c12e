#pragma once

#include "canvas/mazeview.h"
#include "gui/mainwindow.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <QDialog>
#include <QMessageBox>

namespace mazewright {

/// The real window, and a user's hands on it. Points are in the grid's coordinates.
class Editor
{
public:
    /// As the program starts.
    Editor();
    explicit Editor(Maze maze);
    ~Editor();
    Q_DISABLE_COPY_MOVE(Editor)

    Workbench bench;
    MainWindow window{bench};
    Scratch scratch;

    const Maze &maze() const { return bench.document.maze(); }
    int undoSteps() { return bench.document.undoStack().index(); }
    /// The views on show, in order.
    QList<MazeView *> views() const;
    MazeView &view() const { return *views().constFirst(); }

    template <class Widget>
    Widget &find(const QString &name) const
    {
        return findIn<Widget>(window, name);
    }
    template <class Widget>
    static Widget &findIn(const QObject &parent, const QString &name)
    {
        auto *found = parent.findChild<Widget *>(name);
        if (!found)
            qFatal("There is nothing named %s", qPrintable(name));
        return *found;
    }
    QString label(const QString &name) const;

    void trigger(const QString &action) const { triggerIn(window, action); }
    static void triggerIn(const QObject &parent, const QString &action);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void choose(const QString &comboBox, const QString &id) const;
    void type(const QString &field, const QString &text) const;

    QPoint pixelOf(Point point) const;
    void hover(Point point) const;
    void click(Point point, Qt::KeyboardModifiers modifiers = {}) const;
    /// With a mouse event at these points only, as in a very fast drag.
    void drag(const std::vector<Point> &points, Qt::KeyboardModifiers modifiers = {}) const;
    void rightClick(Point point, const QString &menuItem) const;
    /// Until the view is rendered and painted.
    void waitUntilSharp() const;
    QRgb colourAt(Point point) const;

    bool waitFor(Playback::State state) const;

    /// Each queues the answer to one modal dialog. A dialog with no answer waiting fails the test.
    void answer(std::function<void(QDialog &)> reply);
    /// For every dialog that has no answer of its own.
    void answerAll(std::function<void(QDialog &)> reply) { m_standingAnswer = std::move(reply); }
    void answerAccept();
    void answerFile(const QString &path);
    /// The message's text goes into lastMessage.
    void answerMessage(QMessageBox::StandardButton button = QMessageBox::Ok);
    bool waitForAnswers() const;
    QString lastMessage;

private:
    void open();
    void answerDialog();

    std::deque<std::function<void(QDialog &)>> m_answers;
    std::function<void(QDialog &)> m_standingAnswer;
    QTimer m_answerTimer;
};

} // namespace mazewright
