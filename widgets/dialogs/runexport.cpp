#include "dialogs/runexport.h"

#include "dialogs/printing.h"
#include "formats/raster.h"
#include "forms/controls.h"
#include "forms/dialoglayout.h"
#include "prompts/filedialogs.h"
#include "prompts/longwork.h"
#include "qtbase/files.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>

namespace mazewright {

namespace {

struct RunFormat
{
    std::string_view id;
    Text name;
    const char *suffix;
    bool isFilm;
    void (*write)(const RacePicture &, const Film &, const QString &path, Progress &);
};

const std::vector<RunFormat> &runFormats()
{
    using Picture = const RacePicture &;
    using Path = const QString &;
    static const std::vector<RunFormat> table{
        {"png", Text::tr("This step as PNG"), "png", false,
         [](Picture picture, const Film &, Path path, Progress &) {
             writeFile(path, toPng(picture.toImage(), 192));
         }},
        {"svg", Text::tr("This step as SVG"), "svg", false,
         [](Picture picture, const Film &, Path path, Progress &) {
             writeFile(path, picture.toSvg());
         }},
        {"pdf", Text::tr("This step as PDF"), "pdf", false,
         [](Picture picture, const Film &, Path path, Progress &) {
             writeFile(path, picture.toPdf());
         }},
        {"gif", Text::tr("The whole run as an animated GIF"), "gif", true,
         [](Picture, const Film &film, Path path, Progress &progress) {
             writeFile(path, film.toGif(progress));
         }},
        {"frames", Text::tr("The whole run as numbered PNG frames"), "png", true,
         [](Picture, const Film &film, Path path, Progress &progress) {
             film.writeFrames(path, progress);
         }},
    };
    return table;
}

class RunExportDialog : public QDialog
{
    Q_DECLARE_TR_FUNCTIONS(mazewright::RunExportDialog)

public:
    RunExportDialog(const RacePicture &picture, QWidget *parent)
        : QDialog(parent)
        , m_views(newComboBox("runViews"))
        , m_format(newComboBox("runFormat", runFormats()))
        , m_results(new QCheckBox(tr("With the results and the chart")))
    {
        setWindowTitle(tr("Export the Run"));
        setMinimumWidth(fontMetrics().averageCharWidth() * 60);
        m_views->addItem(tr("All, side by side"));
        for (const LaneShot &lane : picture.lanes)
            m_views->addItem(lane.name);
        m_views->setEnabled(picture.lanes.size() > 1);

        m_results->setChecked(!picture.results.isEmpty());

        QFormLayout *form = newForm(this);
        form->addRow(tr("&Views"), m_views);
        form->addRow(tr("&Format"), m_format);
        form->addRow(m_results);
        form->addRow(newDialogButtons(this, tr("Export…")));
        const auto offerResults = [this, hasResults = m_results->isChecked()] {
            m_results->setEnabled(hasResults && view() < 0 && !format().isFilm);
        };
        connect(m_views, &QComboBox::currentIndexChanged, this, offerResults);
        connect(m_format, &QComboBox::currentIndexChanged, this, offerResults);
        offerResults();
    }

    /// Negative for all.
    int view() const { return m_views->currentIndex() - 1; }
    const RunFormat &format() const { return runFormats()[m_format->currentIndex()]; }
    bool hasResults() const { return m_results->isEnabled() && m_results->isChecked(); }

private:
    QComboBox *m_views;
    QComboBox *m_format;
    QCheckBox *m_results;
};

template <class Item>
void keepOnly(std::vector<Item> &items, int index)
{
    if (index >= 0 && !items.empty())
        items = {items[index]};
}

} // namespace

QString exportRun(QWidget *parent, const QString &baseName, RacePicture picture, Film film)
{
    RunExportDialog dialog(picture, parent);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const RunFormat &format = dialog.format();
    const QString path =
        askSavePath(parent, baseName, QString(format.suffix).toUpper(), format.suffix);
    if (path.isEmpty())
        return {};

    keepOnly(picture.lanes, dialog.view());
    keepOnly(film.solvers, dialog.view());
    keepOnly(film.generators, dialog.view());
    if (!dialog.hasResults())
        picture.results.clear();
    const QFileInfo file(path);
    if (!waitForWork(parent, RunExportDialog::tr("Drawing…"),
                     RunExportDialog::tr("%1 was not written.").arg(file.fileName()),
                     [&format, picture, film, path](Progress &progress) {
                         format.write(picture, film, path, progress);
                     }))
        return {};
    return format.id == "frames"
               ? RunExportDialog::tr("Exported %1-001.png and the frames after it.")
                     .arg(file.completeBaseName())
               : RunExportDialog::tr("Exported %1.").arg(file.fileName());
}

bool copyRunAsPicture(QWidget *parent, const RacePicture &picture)
{
    return copyDrawing(
        parent, [picture](Progress &) { return std::pair(picture.toImage(), picture.toSvg()); });
}

} // namespace mazewright
