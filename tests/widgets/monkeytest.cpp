#include "monkey.h"

#include "book/bookfile.h"
#include "bookpanels/bookpanel.h"
#include "bookpanels/pagepreview.h"
#include "qtbase/files.h"
#include "support/suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFile>
#include <QFileDialog>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QMenu>

namespace mazewright {

namespace {

/// Adds files, books and tabs to a Monkey's doings, answers every question at random, and keeps
/// its own account of what must be on disk.
///
/// After asking for a Save it presses a few things that must not lose it, and then waits. Unless it
/// cancelled a question, the file must now hold what the document held when the Save's turn came.
/// It learns that from a marker that it queues just before the Save.
class FileMonkey
{
public:
    FileMonkey(Editor &editor, std::uint64_t seed)
        : m_editor(editor)
        , m_monkey(editor, seed)
    {
        editor.answerAll([this](QDialog &dialog) { answer(dialog); });
    }

    int checkedSaves = 0;

    void act()
    {
        const Document *document = m_editor.documents().current();
        const int choice = m_monkey.below(100);
        if (!document || choice < 7)
            openSomething();
        else if (choice < 19)
            saveAndCheck();
        else if (choice < 27)
            trigger(m_monkey.anyOf<QString>({"nextTab", "previousTab"}));
        else if (choice < 31 || m_editor.tabNames().size() > 5)
            closeAndCheck();
        else if (choice < 34)
            meddleWithAFile();
        else if (document->kind() == Document::Kind::Book)
            changeBook();
        else
            m_monkey.act();
        QApplication::processEvents();
    }

private:
    void trigger(const QString &action) { m_editor.find<QAction>(action).trigger(); }

    QString anyFile()
    {
        const QStringList names = m_editor.scratch.names();
        return names.isEmpty() ? QString() : m_editor.scratch.path(m_monkey.anyOf(names));
    }

    void openSomething()
    {
        const int choice = m_monkey.below(5);
        if (const QString path = anyFile(); choice < 2 && !path.isEmpty())
            m_editor.window.openFile(path);
        else
            trigger(m_monkey.anyOf<QString>({"new", "sample-island", "preset-worksheet"}));
    }

    void changeBook()
    {
        m_editor.find<PagePreview>().select(m_monkey.below(3));
        const auto action = m_monkey.anyOf<QString>(
            {"pen", "pen", "reroll", "later", "remove", "undo", "add", "add"});
        QMenu *mazes = m_editor.find<QAction>("add").menu();
        emit mazes->aboutToShow();
        (action == "add" ? m_monkey.anyOf(mazes->actions()) : &m_editor.find<QAction>(action))
            ->trigger();
    }

    /// As another program would.
    void meddleWithAFile()
    {
        m_editor.waitForFiles();
        const QString path = anyFile();
        if (!path.isEmpty() && m_monkey.below(3) == 0)
            QFile::remove(path);
        else if (!path.isEmpty())
            writeFile(path, readFile(path) + '\n');
    }

    static QByteArray bytesOf(const Document &document)
    {
        Progress progress;
        return document.encoder()(progress);
    }

    /// A race runs on while it is saved, and a book keeps none.
    static QJsonObject withoutRace(const QByteArray &file)
    {
        QJsonObject root = QJsonDocument::fromJson(file).object();
        root.remove("comparison");
        root.remove("version");
        return root;
    }

    void saveAndCheck()
    {
        m_editor.waitForFiles();
        Document &document = *m_editor.documents().current();
        m_hasCancelled = false;
        QByteArray expected;
        document.whenSettled([&] { expected = bytesOf(document); });
        const bool isInBook = document.storing() != nullptr;
        trigger(!isInBook && m_monkey.below(6) == 0 ? "saveAs" : "save");
        if (document.kind() == Document::Kind::Maze && !m_editor.views().isEmpty())
            trigger(m_monkey.anyOf<QString>({"solve", "play", "solution", "selectAll", "nextTab"}));
        m_editor.waitForFiles();
        if (m_hasCancelled)
            return;

        if (isInBook) {
            const auto &book = static_cast<const BookDocument &>(*document.container());
            const Book saved = book.origin().isNative ? loadBook(book.origin().path) : book.book();
            const Puzzle &puzzle =
                saved.entries.at(static_cast<const BookMazeDocument &>(document).index()).puzzle;
            QCOMPARE(withoutRace(encodePuzzle(puzzle, nativeFormat()).bytes),
                     withoutRace(expected));
        } else {
            // A book has also taken in its open mazes by now.
            const bool isBook = document.kind() == Document::Kind::Book;
            QCOMPARE(withoutRace(readFile(document.origin().path)),
                     withoutRace(isBook ? bytesOf(document) : expected));
        }
        ++checkedSaves;
    }

    /// Unsaved work may go only after the answer Save or Discard, and nothing may after Cancel.
    void closeAndCheck()
    {
        m_editor.waitForFiles();
        const QPointer<Document> document = m_editor.documents().current();
        const qsizetype tabs = m_editor.tabNames().size();
        const bool isUnsaved = document->isModified();
        m_hasCancelled = m_wasAskedToSave = false;
        m_editor.trigger("closeTab");
        QVERIFY(m_wasAskedToSave || !isUnsaved);
        QVERIFY(!document || m_hasCancelled);
        QVERIFY(!document || m_editor.tabNames().size() == tabs);
    }

    void answer(QDialog &dialog)
    {
        if (auto *box = qobject_cast<QMessageBox *>(&dialog)) {
            m_hasCancelled |= box->text().contains("open in another tab");
            QVERIFY2(!box->text().contains("cannot write")
                         && !box->text().contains("could not be read"),
                     qPrintable(box->text()));
            // What is reloaded in the middle of a check is rightly no longer what was saved.
            QAbstractButton *button = m_monkey.anyOf(box->buttons());
            m_hasCancelled |= button->text().contains("Cancel") || button->text() == "Reload";
            m_wasAskedToSave |= box->button(QMessageBox::Discard) != nullptr;
            button->click();
        } else if (qobject_cast<QFileDialog *>(&dialog) && dialog.windowTitle().startsWith("Save")
                   && m_monkey.below(5) > 0) {
            Editor::findIn<QLineEdit>(dialog, "fileNameEdit")
                .setText(m_editor.scratch.path(QString("file%1").arg(++m_files)));
            // It may ask about replacing a file, which has to be answered in its turn.
            QMetaObject::invokeMethod(&dialog, &QDialog::accept, Qt::QueuedConnection);
        } else if (dialog.windowTitle() == "New Maze"
                   || dialog.windowTitle().startsWith("Compare")) {
            dialog.accept();
        } else {
            m_hasCancelled = true;
            dialog.reject();
        }
    }

    Editor &m_editor;
    Monkey m_monkey;
    int m_files = 0;
    bool m_hasCancelled = false;
    bool m_wasAskedToSave = false;
};

} // namespace

class MonkeyTest : public QObject
{
    Q_OBJECT

private slots:
    void undoingEverythingRestoresTheFirstMaze_data()
    {
        QTest::addColumn<QString>("grid");
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariableIntValue("MAZEWRIGHT_MONKEY_SEED");
        QTest::newRow("square") << "square" << first;
        QTest::newRow("blocks") << "blocks" << first + 1;
        QTest::newRow("hex") << "hex" << first + 2;
    }

    void undoingEverythingRestoresTheFirstMaze()
    {
        QFETCH(const QString, grid);
        QFETCH(const int, seed);
        Editor editor(generate(Grid::create({grid.toStdString(), 11, 9}), {}));
        const Puzzle first = editor.bench().document.puzzle();
        editor.answerAll([](QDialog &dialog) {
            // The solvers' dialog is the way into a comparison.
            if (dialog.windowTitle().startsWith("Compare"))
                dialog.accept();
            else
                dialog.reject();
        });
        Monkey monkey(editor, seed);
        for (int event = 0; event < 1000; ++event)
            monkey.act();

        QTRY_VERIFY_WITH_TIMEOUT(!editor.bench().generation.isBusy(), 120'000);
        editor.bench().playback.clear();
        QUndoStack &history = editor.bench().document.undoStack();
        const int steps = history.index();
        const Puzzle last = editor.bench().document.puzzle();
        QVERIFY(steps > 20);
        history.setIndex(0);
        QVERIFY(editor.bench().document.puzzle() == first);
        history.setIndex(steps);
        QVERIFY(editor.bench().document.puzzle() == last);
    }

    void everySaveThatWasAskedForIsOnDisk()
    {
        Editor editor(generate(Grid::create({"square", 11, 9}), {}));
        FileMonkey monkey(editor, qEnvironmentVariableIntValue("MAZEWRIGHT_MONKEY_SEED"));
        for (int event = 0; event < 700 && !QTest::currentTestFailed(); ++event)
            monkey.act();
        editor.waitForFiles();
        QCOMPARE_GT(monkey.checkedSaves, 25);
    }
};

MAZEWRIGHT_SUITE(MonkeyTest)

} // namespace mazewright

#include "monkeytest.moc"
