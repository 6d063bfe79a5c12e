#include "gui/language.h"

#include "bookpanels/pagepreview.h"
#include "editor.h"
#include "qtbase/qtext.h"
#include "runviews/playbackbar.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLocale>
#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>

namespace mazewright {

class LanguageTest : public QObject
{
    Q_OBJECT

    /// The items that share their mnemonic with an earlier one of the same menu.
    static QStringList clashesIn(const QWidget &menu)
    {
        QStringList clashes;
        QList<QKeySequence> taken;
        for (const QAction *action : menu.actions()) {
            const QKeySequence key = QKeySequence::mnemonic(action->text());
            if (!key.isEmpty() && taken.contains(key))
                clashes << action->text();
            taken << key;
            if (const QMenu *submenu = action->menu())
                clashes << clashesIn(*submenu);
        }
        return clashes;
    }

    /// The docks that would have to be scrolled sideways.
    static QStringList crampedDocks(const QWidget &window)
    {
        QStringList cramped;
        for (QDockWidget *dock : window.findChildren<QDockWidget *>()) {
            dock->raise();
            QCoreApplication::processEvents();
            for (const QScrollArea *area : dock->findChildren<QScrollArea *>()) {
                if (dock->isVisible() && area->widget()->minimumSizeHint().width() > dock->width())
                    cramped << dock->windowTitle();
            }
        }
        return cramped;
    }

    static void addTranslationRows()
    {
        QTest::addColumn<QString>("language");
        for (const QString &code : availableLanguages())
            QTest::newRow(qPrintable(code)) << code;
    }

private slots:
    void cleanup()
    {
        installLanguage("en");
        QLocale::setDefault(QLocale::c());
    }

    void countsInEnglishWithoutACatalogue()
    {
        const auto pages = [](int count) { return Text::tr("%n page(s) of %1", nullptr, count); };
        QCOMPARE(pages(1).arg(5).toString(), "1 page of 5");
        QCOMPARE(pages(0).arg(5).toString(), "0 pages of 5");
        QCOMPARE(toQString(pages(1).arg(5)), "1 page of 5");
        QCOMPARE(tr("%n page(s)", nullptr, 2), "2 pages");
    }

    void speaks_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("generate");
        QTest::addColumn<QString>("oneStep");
        QTest::addColumn<QString>("manySteps");
        QTest::addColumn<QString>("oneRow");
        QTest::newRow("en") << "en" << "Generate" << "1 step/s" << "20,000 steps/s" << "1 row";
        QTest::newRow("de") << "de" << "Erzeugen" << "1 Schritt/s" << "20.000 Schritte/s"
                            << "1 Zeile";
        QTest::newRow("es") << "es" << "Generar" << "1 paso/s" << "20.000 pasos/s" << "1 fila";
    }

    void speaks()
    {
        QFETCH(const QString, language);
        QFETCH(const QString, oneRow);
        QVERIFY(availableLanguages().contains(language));
        installLanguage(language);

        const Editor editor;
        QTEST(editor.find<QAction>("generate").iconText(), "generate");
        QTEST(PlaybackBar::tr("%Ln step(s)/s", nullptr, 1), "oneStep");
        QTEST(PlaybackBar::tr("%Ln step(s)/s", nullptr, 20'000), "manySteps");
        QVERIFY(
            toQString(Text::tr("the header gives only %n row(s)", nullptr, 1)).endsWith(oneRow));
    }

    void docksFit_data() { addTranslationRows(); }

    void docksFit()
    {
        QFETCH(const QString, language);
        installLanguage(language);
        const Editor editor(generate(Grid::create({"square", 9, 7}), {}));
        for (const char *name : {"generator", "solver"}) {
            auto &algorithms = editor.find<QComboBox>(name);
            for (int index = 0; index < algorithms.count(); ++index) {
                editor.choose(name, algorithms.itemData(index).toString());
                QCOMPARE(crampedDocks(editor.window).join(", "), "");
            }
        }
    }

    void windowsFitAndMnemonicsDiffer_data() { addTranslationRows(); }

    void windowsFitAndMnemonicsDiffer()
    {
        QFETCH(const QString, language);
        installLanguage(language);
        const Editor editor;
        // Less a title bar.
        const QSize screen(1280, 680);
        for (const char *next : {"sample-swamp", "preset-worksheet", "pen", "closeTab"}) {
            QCOMPARE(editor.window.minimumSizeHint().expandedTo(screen), screen);
            QCOMPARE(clashesIn(*editor.window.menuBar()).join(", "), "");
            if (auto *preview = editor.window.currentTab()->findChild<PagePreview *>())
                preview->select(0);
            editor.trigger(next);
        }
    }
};

MAZEWRIGHT_SUITE(LanguageTest)

} // namespace mazewright

#include "languagetest.moc"
