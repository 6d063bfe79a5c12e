#include "dialogs/exportpreview.h"

#include "formats/modelformats.h"
#include "formats/picturecontent.h"
#include "forms/controls.h"
#include "forms/sheetpreview.h"
#include "prompts/messages.h"

#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace mazewright {

namespace {

bool isModel(const Format &format, const WriteOptions &options)
{
    return format.kind == Format::Kind::Model || options.plotter == Plotter::Outlines;
}

} // namespace

struct ExportPreview::Forecast
{
    /// The start of a file of text.
    QString text;
    QString measures;
    Notes losses;
};

ExportPreview::ExportPreview(QWidget *parent)
    : QWidget(parent)
    , m_pages(new QStackedWidget)
    , m_sheet(new SheetPreview)
    , m_text(new QPlainTextEdit)
    , m_measures(newNote())
    , m_losses(newWarning())
{
    m_text->setObjectName("fileText");
    m_text->setAccessibleName(tr("What the file will hold"));
    m_text->setReadOnly(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_measures->setObjectName("measures");
    m_losses->setObjectName("losses");
    m_pages->addWidget(m_sheet);
    m_pages->addWidget(m_text);
    m_pages->setFixedSize(m_sheet->size());
    setFixedWidth(m_sheet->width());

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_pages);
    for (QLabel *label : {m_measures, m_losses}) {
        label->setAlignment(Qt::AlignTop);
        layout->addWidget(label);
    }
    layout->addStretch();
    // Room for the notes, so that the dialog keeps its size as they come and go.
    setMinimumHeight(m_sheet->height() + 6 * fontMetrics().lineSpacing());
    connect(&m_job, &Job::failed, this,
            [this](const QString &reason) { showForecast({.losses = {verbatim(reason)}}); });
}

void ExportPreview::showExport(const Puzzle &puzzle, const Format &format,
                               const WriteOptions &options)
{
    WriteOptions shown = options;
    // A PDF has its solution on another page.
    shown.solution &= !format.takes.testFlag(Format::Page);
    shown.plain |= format.kind != Format::Kind::Picture || options.plotter != Plotter::Off;
    if (isModel(format, options)) {
        m_sheet->showModel(
            [puzzle, options] {
                Notes unused;
                return modelOf(puzzle, options, unused);
            },
            !format.takes.testFlag(Format::Heights));
    } else {
        m_sheet->showSheet(puzzle, shown);
    }
    m_job.start(
        [puzzle, &format, options](Progress &progress) {
            WriteOptions watched = options;
            watched.progress = &progress;
            return forecastOf(puzzle, format, watched);
        },
        [this](const Forecast &forecast) { showForecast(forecast); });
}

ExportPreview::Forecast ExportPreview::forecastOf(const Puzzle &puzzle, const Format &format,
                                                  const WriteOptions &options)
{
    // A larger maze would take seconds to write at every change of an option.
    constexpr CellId mostCellsToTry = 250'000;
    constexpr qsizetype mostBytesShown = 20'000;
    const bool isSmall = puzzle.maze.grid().cellCount() <= mostCellsToTry;
    Forecast forecast{.losses = lossesOf(puzzle, format, options)};
    if (isModel(format, options)) {
        const Model model = modelOf(puzzle, options, forecast.losses);
        QString size = QString("%L1 × %L2")
                           .arg(model.size().width(), 0, 'f', 1)
                           .arg(model.size().height(), 0, 'f', 1);
        if (format.takes.testFlag(Format::Heights))
            size += QString(" × %L1").arg(options.model.base + options.model.wallHeight, 0, 'f', 1);
        forecast.measures =
            tr("The model is %1 mm, with walls %L2 mm thick. The largest ball that fits is %L3 mm.")
                .arg(size)
                .arg(model.wallWidth(), 0, 'f', 1)
                .arg(std::floor(10 * model.largestBall()) / 10, 0, 'f', 1);
    } else if (format.kind == Format::Kind::Data && isSmall) {
        Encoded encoded = encodePuzzle(puzzle, format, options);
        forecast.losses = std::move(encoded.notes);
        if (format.clue != Format::Clue::Bytes)
            forecast.text = QString::fromUtf8(encoded.bytes.left(mostBytesShown));
        forecast.measures = QLocale().formattedDataSize(encoded.bytes.size());
    } else if (isSmall && options.plotter == Plotter::Off && options.posterPages == 1) {
        const PictureContent content(puzzle, options, forecast.losses);
        if (options.page || content.page)
            content.check(content.sheet(options).cellSize, forecast.losses);
    }
    return forecast;
}

void ExportPreview::showForecast(const Forecast &forecast)
{
    m_text->setPlainText(forecast.text);
    m_pages->setCurrentIndex(forecast.text.isEmpty() ? 0 : 1);
    m_measures->setText(forecast.measures);
    m_measures->setVisible(!forecast.measures.isEmpty());
    m_losses->setText(joinNotes(forecast.losses, u' '));
    m_losses->setVisible(!forecast.losses.empty());
}

} // namespace mazewright
