#include "dialogs/exportdialog.h"
#include "editor.h"
#include "editors/guideactions.h"
#include "editors/stage.h"
#include "reshape/resize.h"

#include <QCheckBox>
#include <QComboBox>

namespace mazewright {

class GuidesTest : public QObject
{
    Q_OBJECT

    /// What a tab has of its own.
    struct OtherTab
    {
        MazeDocument document{{emptyMaze("square", 5)}};
        Workbench bench{document};
        ToolBox tools{bench};
        Stage stage{bench, tools};
        GuideActions *guides = new GuideActions(&stage);
    };

    static Maze emptyMaze(const std::string &id, int size)
    {
        return blankMaze(Grid::create({id, size, size, 1}), Maze::Fill::Empty);
    }

    static QImage pictureOf(const Editor &editor)
    {
        editor.waitUntilSharp();
        return editor.view().viewport()->grab().toImage();
    }

private slots:
    void theSwitchesChangeWhatIsShown_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("size");
        for (const char *id : {"square", "blocks", "polar"}) {
            // As cell items, as stroked chunks, and as an overview.
            for (const int size : {8, id[0] == 'p' ? 25 : 80, id[0] == 'p' ? 90 : 300})
                QTest::addRow("%s %d", id, size) << id << size;
        }
    }

    void theSwitchesChangeWhatIsShown()
    {
        QFETCH(const QString, id);
        QFETCH(const int, size);
        const Editor editor(emptyMaze(id.toStdString(), size));
        QVERIFY(editor.view().guides() == Guides{.lines = true});
        const QImage ruled = pictureOf(editor);
        editor.trigger("showGuides");
        const QImage bare = pictureOf(editor);
        QVERIFY(bare != ruled);
        editor.trigger("showCoordinates");
        QVERIFY(pictureOf(editor) != bare);
    }

    void theSwitchesHoldForEveryTabNowAndLater()
    {
        const Editor editor(emptyMaze("square", 8));
        const OtherTab open;
        editor.trigger("showGuides");
        editor.trigger("showCoordinates");
        const OtherTab later;
        for (const OtherTab *tab : {&open, &later}) {
            QVERIFY(tab->stage.activeView().guides() == Guides{.coordinates = true});
            QVERIFY(!tab->guides->lines->isChecked() && tab->guides->coordinates->isChecked());
        }
    }

    void aComparisonHasThemToo()
    {
        Editor editor(emptyMaze("square", 8));
        editor.bench().race.compare({{"bfs"}, {"dfs"}});
        QTRY_COMPARE(editor.views().size(), 2);
        for (const MazeView *view : editor.views())
            QVERIFY(view->guides().lines);
    }

    void theExportDialogOffersThemForPicturesOnly()
    {
        ExportDialog dialog({emptyMaze("square", 8)}, "svg", nullptr);
        QVERIFY(dialog.options().guides == Guides());
        Editor::findIn<QCheckBox>(dialog, "guides").setChecked(true);
        Editor::findIn<QCheckBox>(dialog, "coordinates").setChecked(true);
        QVERIFY(dialog.options().guides == Guides({true, true}));
        Editor::findIn<QComboBox>(dialog, "plotter").setCurrentIndex(1);
        QVERIFY(dialog.options().guides == Guides());
    }

    void noRowOfTheExportDialogIsSqueezedOut()
    {
        ExportDialog dialog({emptyMaze("square", 8)}, "pdf", nullptr);
        dialog.show();
        auto &format = Editor::findIn<QComboBox>(dialog, "format");
        for (const int step : {1, 7}) {
            for (int index = 0; index < step * format.count(); index += step) {
                if (format.itemData(index % format.count()).isNull())
                    continue;
                format.setCurrentIndex(index % format.count());
                QCoreApplication::processEvents();
                for (const QWidget *field :
                     dialog.findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
                    QVERIFY2(!field->isVisible()
                                 || field->height() >= field->minimumSizeHint().height(),
                             qPrintable(format.currentText() + ": " + field->objectName()));
            }
        }
    }
};

MAZEWRIGHT_SUITE(GuidesTest)

} // namespace mazewright

#include "guidestest.moc"
