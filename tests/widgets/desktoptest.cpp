#include "editor.h"
#include "formats/format.h"
#include "gui/appstyle.h"
#include "gui/preferences.h"

#include <QAccessible>
#include <QAccessibleInterface>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QFile>
#include <QHash>
#include <QIcon>
#include <QListWidget>
#include <QMenuBar>
#include <QSet>
#include <QTabBar>
#include <QTextBrowser>
#include <QTextDocument>
#include <QTreeWidget>
#include <QTreeWidgetItemIterator>
#include <QUrl>

namespace mazewright {

class DesktopTest : public QObject
{
    Q_OBJECT

    static Maze smallMaze(std::uint64_t seed = 0)
    {
        return generate(Grid::create({"square", 9, 7}), {.seed = seed});
    }

    static bool takesTab(const QWidget *widget)
    {
        return (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
    }

    /// The controls that a screen reader would have no name for.
    static QStringList nameless(const QWidget &window)
    {
        QStringList found;
        for (QWidget *widget : window.findChildren<QWidget *>()) {
            const QAccessibleInterface *face = QAccessible::queryAccessibleInterface(widget);
            const bool isPart = widget->window()->windowType() == Qt::Popup
                                || widget->inherits("QTabBar")
                                || widget->inherits("QTableCornerButton");
            // A combo box gives its value as its name, and is named by its label.
            const bool isNamed = qobject_cast<QComboBox *>(widget)
                                     ? !widget->accessibleName().isEmpty()
                                           || !face->relations(QAccessible::Label).isEmpty()
                                     : !face->text(QAccessible::Name).isEmpty();
            if (takesTab(widget) && !isPart && !isNamed) {
                found.append(QString("%1 %2 in %3")
                                 .arg(widget->metaObject()->className(), widget->objectName(),
                                      widget->parent()->metaObject()->className()));
            }
        }
        return found;
    }

    static int inkOf(const QIcon &icon) { return qGray(icon.pixmap(96).toImage().pixel(16, 48)); }

private slots:
    void theDarkThemeShowsAtOnceAndLeavesTheMazeAsPrinted()
    {
        Editor editor(smallMaze());
        const QIcon icon = editor.find<QAction>("save").icon();
        QVERIFY(inkOf(icon) < 100);
        editor.answer([](QDialog &dialog) {
            auto &theme = Editor::findIn<QComboBox>(dialog, "theme");
            theme.setCurrentIndex(theme.findData("dark"));
            dialog.reject();
        });
        editor.trigger("preferences");
        const auto restore = qScopeGuard([] { applyTheme("light"); });
        QCOMPARE(Preferences::load().theme, "dark");
        QTRY_VERIFY(qGray(editor.view().viewport()->grab().toImage().pixel(1, 1)) < 60);
        QVERIFY(inkOf(icon) > 180);
        QCOMPARE(editor.colourAt({4.5, 3.5}), qRgb(255, 255, 255));
    }

    void noKeyHasTwoMeaningsAndTheListHasThemAll()
    {
        Editor editor(smallMaze());
        QString listed;
        editor.answer([&listed](QDialog &dialog) {
            auto &tree = Editor::findIn<QTreeWidget>(dialog, "shortcutList");
            for (QTreeWidgetItemIterator item(&tree); *item; ++item)
                listed += (*item)->text(1) + "; ";
            dialog.reject();
        });
        editor.trigger("shortcuts");
        QSet<QKeySequence> taken;
        for (const QAction *action : editor.window.findChildren<QAction *>()) {
            for (const QKeySequence &key : action->shortcuts()) {
                QVERIFY2(!taken.contains(key), qPrintable(key.toString()));
                taken.insert(key);
                VERIFY_CONTAINS(listed, key.toString(QKeySequence::NativeText) + "; ");
            }
        }
        QVERIFY(taken.size() > 40);
    }

    void theManualHasEveryPageWithItsPictures()
    {
        const Editor editor(smallMaze());
        editor.trigger("manual");
        auto *browser = editor.window.findChild<QTextBrowser *>();
        auto *contents = browser->parent()->findChild<QListWidget *>();
        VERIFY_CONTAINS(browser->toPlainText(), "User guide");
        const QTextDocument *page = browser->document();
        QVERIFY(page->resource(QTextDocument::ImageResource, QUrl("images/outline.png")).isValid());
        for (int row = 0; row < contents->count(); ++row) {
            contents->setCurrentRow(row);
            QVERIFY2(browser->toPlainText().startsWith(contents->item(row)->text()),
                     qPrintable(contents->item(row)->text()));
            // HTML in a page would make Qt drop all that follows.
            QFile source(":" + browser->source().path());
            QVERIFY(source.open(QIODevice::ReadOnly));
            VERIFY_CONTAINS(
                browser->toPlainText(),
                QString::fromUtf8(source.readAll()).section("\n## ", -1).section(u'\n', 0, 0));
        }
    }

    void everyControlHasAnAccessibleName()
    {
        Editor editor(smallMaze());
        QStringList found = nameless(editor.window);
        for (const char *action :
             {"new", "export", "outline", "hiddenPicture", "compare", "preferences", "shortcuts"}) {
            editor.answer([&found](QDialog &dialog) {
                found += nameless(dialog);
                dialog.reject();
            });
            editor.trigger(action);
            QVERIFY(editor.waitForAnswers());
        }
        editor.trigger("survey");
        found += nameless(*editor.window.findChild<QDialog *>());
        editor.trigger("preset-worksheet");
        found += nameless(editor.window);
        QVERIFY2(found.isEmpty(), qPrintable(found.join(u'\n')));
    }

    // One that stayed would be given to the next widget at the same address.
    void noAccessibleInterfaceOutlivesItsWidget()
    {
        QHash<QAccessible::Id, QByteArray> classes;
        {
            const Editor editor(smallMaze());
            for (QWidget *widget : editor.window.findChildren<QWidget *>()) {
                classes.insert(QAccessible::uniqueId(QAccessible::queryAccessibleInterface(widget)),
                               widget->metaObject()->className());
            }
        }
        QVERIFY(classes.size() > 100);
        for (const auto &[id, name] : classes.asKeyValueRange())
            QVERIFY2(!QAccessible::accessibleInterface(id), name.constData());
    }

    void tabGoesDownEachDock()
    {
        const Editor editor(smallMaze());
        for (QDockWidget *dock : editor.window.findChildren<QDockWidget *>()) {
            dock->raise();
            QApplication::processEvents();
            int above = std::numeric_limits<int>::min();
            for (const QWidget *widget = editor.window.nextInFocusChain(); widget != &editor.window;
                 widget = widget->nextInFocusChain()) {
                if (!dock->isAncestorOf(widget) || !takesTab(widget) || !widget->isVisible())
                    continue;
                const int top = widget->mapTo(dock, QPoint()).y();
                QVERIFY2(top + widget->height() > above,
                         qPrintable(dock->objectName() + u' ' + widget->objectName() + u' '
                                    + widget->metaObject()->className()));
                above = top;
            }
        }
    }
};

MAZEWRIGHT_SUITE(DesktopTest)

} // namespace mazewright

#include "desktoptest.moc"
