#include "editor.h"

#include "editors/mazetab.h"
#include "gui/tabarea.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QDockWidget>
#include <QEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMouseEvent>
#include <QProgressDialog>
#include <QSettings>
#include <QTabBar>

namespace mazewright {
namespace {

/// Generous, since the tests also run under sanitizers on busy machines.
constexpr int Patience = 120'000;

} // namespace

Editor::Editor(const QStringList &paths)
{
    open();
    window.resume(paths);
    QApplication::processEvents();
}

Editor::Editor(NotStarted /*tag*/)
{
    open();
}

Editor::Editor(Maze maze)
{
    open();
    documents().open<MazeDocument>(Puzzle{std::move(maze)});
    QApplication::processEvents();
}

Editor::~Editor()
{
    QSettings().clear();
}

void Editor::open()
{
    QObject::connect(&m_answerTimer, &QTimer::timeout, &window, [this] { answerDialog(); });
    m_answerTimer.start(5);
    window.resize(1280, 720);
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

Workbench &Editor::bench() const
{
    auto *tab = qobject_cast<MazeTab *>(window.currentTab());
    if (!tab)
        qFatal("The current tab is not a maze's");
    return tab->bench();
}

BookDocument &Editor::book() const
{
    return dynamic_cast<BookDocument &>(window.currentTab()->document());
}

QStringList Editor::tabNames() const
{
    const auto &tabs = find<TabArea>();
    QStringList names;
    for (int index = 0; index < tabs.count(); ++index)
        names.append(tabs.tabText(index));
    return names;
}

void Editor::goToTab(int index) const
{
    QTabBar *bar = find<TabArea>().tabBar();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    QApplication::processEvents();
}

void Editor::waitForFiles() const
{
    const DocumentManager &manager = window.documents();
    if (manager.isBusy())
        QVERIFY(QTest::qWaitFor([&manager] { return !manager.isBusy(); }, Patience));
}

bool Editor::quit()
{
    window.close();
    waitForFiles();
    QApplication::processEvents();
    return !window.isVisible();
}

bool Editor::isInBackground(const QObject *object) const
{
    while (object && !qobject_cast<const DocumentTab *>(object))
        object = object->parent();
    return object && object != window.currentTab();
}

QList<MazeView *> Editor::views() const
{
    QList<MazeView *> all = window.findChildren<MazeView *>();
    all.removeIf([](const MazeView *view) { return !view->isVisible(); });
    return all;
}

QString Editor::label(const QString &name) const
{
    return find<QLabel>(name).text();
}

void Editor::trigger(const QString &action) const
{
    QVERIFY2(find<QAction>(action).isEnabled(), qPrintable(action));
    const DocumentTab *before = window.currentTab();
    find<QAction>(action).trigger();
    waitForFiles();
    // A new tab has yet to be laid out.
    if (window.currentTab() != before)
        QApplication::processEvents();
}

void Editor::addToBook(const QString &name) const
{
    QMenu *menu = find<QAction>("add").menu();
    emit menu->aboutToShow();
    const QList<QAction *> mazes = menu->actions();
    const auto item = std::ranges::find(mazes, name, &QAction::text);
    QVERIFY2(item != mazes.end(), qPrintable(name));
    (*item)->trigger();
}

void Editor::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    // Nothing gives the focus back after a dialog when there is no window manager.
    view().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(view().window()));
    view().setFocus();
    QTest::keyClick(&view(), key, modifiers);
    waitForFiles();
}

void Editor::choose(const QString &comboBox, const QString &id) const
{
    auto &box = find<QComboBox>(comboBox);
    QVERIFY2(box.findData(id) >= 0, qPrintable(id));
    box.setCurrentIndex(box.findData(id));
}

void Editor::type(const QString &field, const QString &text) const
{
    auto &widget = find<QWidget>(field);
    widget.setFocus();
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&widget, text);
}

QPoint Editor::pixelOf(Point point) const
{
    return view().mapFromScene(point.x, point.y);
}

void Editor::hover(Point point) const
{
    QMouseEvent move(QEvent::MouseMove, pixelOf(point),
                     view().viewport()->mapToGlobal(pixelOf(point)), Qt::NoButton, {}, {});
    QApplication::sendEvent(view().viewport(), &move);
}

void Editor::click(Point point, Qt::KeyboardModifiers modifiers) const
{
    drag({point}, modifiers);
}

void Editor::drag(const std::vector<Point> &points, Qt::KeyboardModifiers modifiers) const
{
    QWidget *viewport = view().viewport();
    QTest::mousePress(viewport, Qt::LeftButton, modifiers, pixelOf(points.front()));
    for (const Point point : points) {
        QMouseEvent move(QEvent::MouseMove, pixelOf(point), viewport->mapToGlobal(pixelOf(point)),
                         Qt::NoButton, Qt::LeftButton, modifiers);
        QApplication::sendEvent(viewport, &move);
    }
    QTest::mouseRelease(viewport, Qt::LeftButton, modifiers, pixelOf(points.back()));
}

void Editor::rightClick(Point point, const QString &menuItem) const
{
    QContextMenuEvent event(QContextMenuEvent::Mouse, pixelOf(point),
                            view().viewport()->mapToGlobal(pixelOf(point)));
    QApplication::sendEvent(view().viewport(), &event);
    auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    QVERIFY(menu);
    const QList<QAction *> actions = menu->actions();
    const auto item = std::ranges::find(actions, menuItem, &QAction::iconText);
    QVERIFY2(item != actions.end(), qPrintable(menuItem));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*item).center());
}

void Editor::waitUntilSharp() const
{
    QVERIFY(QTest::qWaitFor([this] { return view().mazeScene().isSharp(); }, Patience));
    QApplication::processEvents();
    QApplication::processEvents();
}

QRgb Editor::colourAt(Point point) const
{
    waitUntilSharp();
    return view().viewport()->grab({pixelOf(point), QSize(1, 1)}).toImage().pixel(0, 0);
}

bool Editor::waitFor(Playback::State state) const
{
    return QTest::qWaitFor([&] { return bench().playback.state() == state; }, Patience);
}

void Editor::answer(std::function<void(QDialog &)> reply)
{
    m_answers.push_back(std::move(reply));
}

void Editor::answerAccept()
{
    answer([](QDialog &dialog) { dialog.accept(); });
}

void Editor::answerFile(const QString &path)
{
    answer([path](QDialog &dialog) {
        findIn<QLineEdit>(dialog, "fileNameEdit").setText(path);
        dialog.accept();
    });
}

void Editor::answerMessage(QMessageBox::StandardButton button)
{
    answer([this, button](QDialog &dialog) {
        auto *box = qobject_cast<QMessageBox *>(&dialog);
        QVERIFY(box);
        lastMessage = box->text();
        if (box->button(button))
            box->button(button)->click();
        else
            box->close();
    });
}

void Editor::answerButton(const QString &text)
{
    answer([this, text](QDialog &dialog) {
        const auto &box = dynamic_cast<QMessageBox &>(dialog);
        lastMessage = box.text();
        const QList<QAbstractButton *> buttons = box.buttons();
        const auto button = std::ranges::find(buttons, text, &QAbstractButton::text);
        if (button == buttons.end())
            qFatal("There is no button %s in: %s", qPrintable(text), qPrintable(lastMessage));
        (*button)->click();
    });
}

bool Editor::waitForAnswers() const
{
    return QTest::qWaitFor(
        [this] { return m_answers.empty() && !QApplication::activeModalWidget(); }, Patience);
}

void Editor::answerDialog()
{
    auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    if (!dialog || qobject_cast<QProgressDialog *>(dialog))
        return;
    if (m_answers.empty() && m_standingAnswer) {
        m_standingAnswer(*dialog);
        return;
    }
    if (m_answers.empty()) {
        const auto *box = qobject_cast<QMessageBox *>(dialog);
        const QString what = box ? box->text() : dialog->windowTitle();
        dialog->reject();
        QFAIL(qPrintable("Unexpected dialog: " + what));
    }
    const std::function<void(QDialog &)> reply = std::move(m_answers.front());
    m_answers.pop_front();
    reply(*dialog);
}

} // namespace mazewright
