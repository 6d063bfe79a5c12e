#pragma once

#include "canvas/mazeview.h"
#include "gui/mainwindow.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "workbench/workbench.h"

#include <QDialog>
#include <QMessageBox>

namespace mazewright {

/// The real window, and a user's hands on it. Points are in the grid's coordinates.
class Editor
{
public:
    /// As the program starts, with these files on its command line.
    explicit Editor(const QStringList &paths = {});
    /// With no start of its own, so that answers can be queued before window.resume().
    struct NotStarted
    {
    };
    explicit Editor(NotStarted /*tag*/);
    explicit Editor(Maze maze);
    ~Editor();
    Q_DISABLE_COPY_MOVE(Editor)

    MainWindow window;
    Scratch scratch;

    DocumentManager &documents() { return window.documents(); }
    /// Of the current tab, which must be of that kind.
    Workbench &bench() const;
    BookDocument &book() const;
    const Maze &maze() const { return bench().document.maze(); }
    int undoSteps() const { return window.currentTab()->document().undoStack().index(); }
    /// As the tabs show them.
    QStringList tabNames() const;
    void goToTab(int index) const;

    /// Until nothing is being saved or reloaded, or waits to be closed.
    void waitForFiles() const;
    /// Whether the window has closed, once every question is answered and every file written.
    bool quit();

    /// The views on show, in order.
    QList<MazeView *> views() const;
    MazeView &view() const { return *views().constFirst(); }

    /// What belongs to a tab in the background is passed over.
    template <class Widget>
    Widget &find(const QString &name = {}) const
    {
        for (Widget *found : window.findChildren<Widget *>(name)) {
            if (!isInBackground(found))
                return *found;
        }
        qFatal("There is nothing named %s", qPrintable(name));
    }
    bool isInBackground(const QObject *object) const;
    template <class Widget>
    static Widget &findIn(const QObject &parent, const QString &name)
    {
        auto *found = parent.findChild<Widget *>(name);
        if (!found)
            qFatal("There is nothing named %s", qPrintable(name));
        return *found;
    }
    QString label(const QString &name) const;

    /// This and press() wait for the files that they set in motion.
    void trigger(const QString &action) const;
    /// In a book's tab: adds the maze of the open document with this name.
    void addToBook(const QString &name) const;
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
    void answerButton(const QString &text);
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
