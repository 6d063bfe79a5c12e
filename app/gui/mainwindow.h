#pragma once

#include "documents/bookdocument.h"
#include "workbench/workbench.h"

#include <QMainWindow>

namespace mazewright {

class BookWindow;
struct WindowParts;

/// Wires one workbench to its views, docks, menus and bars, and to a book's window.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// The workbench must outlive the window.
    explicit MainWindow(Workbench &bench, QWidget *parent = nullptr);
    ~MainWindow() override;

    const BookDocument &book() const { return m_book; }
    /// A maze opens here, and a book in its own window.
    void openFile(const QString &path);
    /// At the start: opens the file, or else those that were open last time, and then offers back
    /// any work that a crash has left.
    void resume(const QString &path = {});

signals:
    void returnedToBook();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void connectParts();
    BookWindow &bookWindow();
    void showBookIf(bool isReady);
    void editMazeOfBook(int index);
    /// For a window that edits one of a book's mazes. Closing it hands the maze back and asks
    /// nothing.
    void editForBook(const QString &name);
    void showTitle();

    Workbench &m_bench;
    BookDocument m_book;
    std::unique_ptr<WindowParts> m_parts;
    QString m_nameInBook;
    std::unique_ptr<BookWindow> m_bookWindow;
    std::unique_ptr<Workbench> m_bookMazeBench;
    std::unique_ptr<MainWindow> m_bookMazeEditor;
};

} // namespace mazewright
