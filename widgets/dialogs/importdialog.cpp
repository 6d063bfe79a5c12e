#include "dialogs/importdialog.h"

#include "dialogs/cornerpicker.h"
#include "formats/judging/inferends.h"
#include "formats/judging/judge.h"
#include "formats/scan/decodepicture.h"
#include "forms/controls.h"
#include "forms/dialoglayout.h"
#include "forms/sheetpreview.h"
#include "forms/thumbnaillist.h"
#include "prompts/messages.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include <variant>

namespace mazewright {

ImportDialog::ImportDialog(QByteArray bytes, QString name, QString folder, const Format &format,
                           std::optional<Loaded> loaded, QWidget *parent)
    : QDialog(parent)
    , m_bytes(std::move(bytes))
    , m_name(std::move(name))
    , m_folder(std::move(folder))
    , m_walls(new QLineEdit)
    , m_pictureWalls(newComboBox("pictureWalls", pictureWallKinds()))
    , m_threshold(newSpinBox("threshold", 0, 255))
    , m_columns(newSpinBox("columns", 0, 8193))
    , m_rows(newSpinBox("rows", 0, 8193))
    , m_thinWalls(new QCheckBox(tr("Turn blocks into thin walls")))
    , m_swapsEnds(new QCheckBox(tr("Swap the start and the goal")))
    , m_summary(new QLabel)
    , m_notes(newNote())
    , m_failure(newWarning())
    , m_candidates(new ThumbnailList(tr("Readings"), 3))
    , m_original(new CornerPicker)
    , m_findCorners(new QPushButton(tr("Find the Corners Automatically")))
    , m_preview(new SheetPreview)
{
    setWindowTitle(tr("Import %1").arg(m_name));
    QDialogButtonBox *buttons = newDialogButtons(this, tr("Open"));
    m_open = buttons->button(QDialogButtonBox::Ok);
    m_open->setObjectName("openImport");
    auto *pictures = new QWidget;
    auto *pair = new QHBoxLayout(pictures);
    pair->setContentsMargins({});
    pair->addWidget(m_original);
    pair->addWidget(m_preview);
    m_original->setVisible(format.guesses == Format::Guesses::Picture);
    layOutWithPreview(this, createForm(format), pictures, buttons);

    connect(m_walls, &QLineEdit::textChanged, this, &ImportDialog::readAfresh);
    connect(m_pictureWalls, &QComboBox::currentIndexChanged, this, &ImportDialog::readAfresh);
    for (const QCheckBox *box : {m_thinWalls, m_swapsEnds})
        connect(box, &QCheckBox::toggled, this, &ImportDialog::readAgain);
    connect(m_original, &CornerPicker::edited, this, &ImportDialog::readAfresh);
    connect(m_findCorners, &QPushButton::clicked, m_original, &CornerPicker::reset);
    connect(m_candidates, &QListWidget::currentRowChanged, this, [this](int row) {
        m_reading = row + 1;
        if (row >= 0)
            readAgain();
    });
    for (const QSpinBox *box : {m_threshold, m_columns, m_rows})
        connect(box, &QSpinBox::valueChanged, this, &ImportDialog::readAfresh);
    connect(&m_job, &Job::failed, this, &ImportDialog::showFailure);
    if (format.guesses == Format::Guesses::Picture)
        showOriginal();
    if (loaded)
        showLoaded(std::move(*loaded));
    else
        readAgain();
}

QLayout *ImportDialog::createForm(const Format &format)
{
    m_walls->setObjectName("walls");
    m_walls->setPlaceholderText(tr("Automatic"));
    m_walls->setToolTip(tr("Characters such as #X, or values such as 1,2,15"));
    m_threshold->setToolTip(tr("What is darker than this is a wall: 1 is black and 255 white"));
    m_threshold->setSingleStep(10);
    for (QSpinBox *box : {m_threshold, m_columns, m_rows})
        box->setSpecialValueText(tr("Automatic"));
    m_thinWalls->setObjectName("thinWalls");
    m_swapsEnds->setObjectName("swapsEnds");
    m_summary->setObjectName("summary");
    m_notes->setObjectName("assumptions");
    m_failure->setObjectName("failure");
    m_original->setObjectName("original");
    m_candidates->setObjectName("readings");
    m_candidates->setMinimumHeight(m_candidates->gridSize().height() + 6);
    m_candidates->hide();
    m_findCorners->setAutoDefault(false);
    m_findCorners->hide();

    QFormLayout *form = newForm();
    const auto addField = [&](const QString &label, QWidget *field, Format::Guesses guess) {
        form->addRow(label, field);
        showRow(form, field, format.guesses == guess);
    };
    addField(tr("Walls are"), m_walls, Format::Guesses::Legend);
    addField(tr("Walls are"), m_pictureWalls, Format::Guesses::Picture);
    addField(tr("Threshold"), m_threshold, Format::Guesses::Picture);
    addField(tr("Columns"), m_columns, Format::Guesses::Picture);
    addField(tr("Rows"), m_rows, Format::Guesses::Picture);
    form->addRow(m_thinWalls);
    form->addRow(m_swapsEnds);

    auto *column = new QVBoxLayout;
    column->addLayout(form);
    column->addSpacing(fontMetrics().height());
    for (QLabel *label : {m_summary, m_notes, m_failure})
        column->addWidget(label);
    column->addWidget(m_candidates, 1);
    column->addStretch();
    column->addWidget(m_findCorners);
    return column;
}

void ImportDialog::showOriginal()
{
    m_thumbnailJob.start(
        [bytes = m_bytes, room = m_original->size() * devicePixelRatio()](Progress &) {
            const QImage picture = decodePicture(bytes);
            // Enlarged pixels stay sharp, since each may be a tile.
            const bool isSmall = 2 * std::max(picture.width(), picture.height()) < room.width();
            return std::pair(
                picture.scaled(room, Qt::KeepAspectRatio,
                               isSmall ? Qt::FastTransformation : Qt::SmoothTransformation),
                picture.size());
        },
        [this](const std::pair<QImage, QSize> &shown) {
            m_original->setPicture(shown.first, shown.second);
        });
}

ReadOptions ImportDialog::options() const
{
    return {.wallCharacters = m_walls->text(),
            .threshold = m_threshold->value(),
            .columns = m_columns->value(),
            .rows = m_rows->value(),
            .pictureWalls = pictureWallKinds()[m_pictureWalls->currentIndex()].value,
            .corners = m_original->corners(),
            .reading = m_reading,
            .folder = m_folder,
            .thinWalls = m_thinWalls->isChecked(),
            .swapsEnds = m_swapsEnds->isChecked()};
}

void ImportDialog::accept()
{
    if (m_loaded)
        QDialog::accept();
}

void ImportDialog::readAfresh()
{
    m_reading = 0;
    showCandidates({});
    m_findCorners->setVisible(!m_original->corners().isEmpty());
    readAgain();
}

void ImportDialog::showCandidates(const AmbiguousInput::Candidates &candidates)
{
    const QSignalBlocker quiet(m_candidates);
    m_candidates->removeAll();
    m_candidates->setVisible(candidates != nullptr);
    for (std::size_t index = 0; candidates && index < candidates->size(); ++index) {
        const Proposal &candidate = (*candidates)[index];
        const Grid &grid = candidate.maze.grid();
        m_candidates->add(
            {}, QString("%1:  %2 × %3").arg(index + 1).arg(grid.columns()).arg(grid.rows()),
            [maze = candidate.maze] {
                const Sheet sheet = Sheet::around({maze, Look()}, false);
                return Thumbnail{sheet.size, [maze, sheet](Canvas &canvas) {
                                     drawSheet(sheet, {maze, Look()}, {}, canvas);
                                 }};
            });
        m_candidates->item(int(index))
            ->setToolTip("<p>" + toSentence(candidate.name).toHtmlEscaped());
    }
}

void ImportDialog::readAgain()
{
    m_loaded.reset();
    m_open->setEnabled(false);
    m_summary->setText(tr("Reading…"));
    m_job.start(
        [bytes = m_bytes, name = m_name,
         chosen = options()](Progress &progress) -> std::variant<Loaded, AmbiguousInput> {
            ReadOptions watched = chosen;
            watched.progress = &progress;
            try {
                return decodePuzzle(bytes, name, watched);
            } catch (const AmbiguousInput &doubt) {
                return doubt;
            }
        },
        [this](std::variant<Loaded, AmbiguousInput> outcome) {
            const auto *doubt = std::get_if<AmbiguousInput>(&outcome);
            if (!doubt) {
                showLoaded(std::get<Loaded>(std::move(outcome)));
                return;
            }
            QStringList sentences{toQString(doubt->text()) + u'.'};
            if (doubt->candidates())
                sentences << tr("Choose a reading below.");
            if (!m_original->isHidden()) {
                sentences << (m_original->corners().isEmpty()
                                  ? tr("Drag the four corners onto those of the maze.")
                                  : tr("Check the corners, the columns and the rows."));
            } else if (!m_walls->isHidden()) {
                sentences << tr("You can name the walls yourself.");
            }
            showFailure(sentences.join(u' '));
            showCandidates(doubt->candidates());
        });
}

void ImportDialog::showLoaded(Loaded loaded)
{
    const Grid &grid = loaded.puzzle.maze.grid();
    m_summary->setText(
        (grid.hasBlocks() ? tr("%1 × %2 blocks") : tr("%1 × %2 cells with thin walls"))
            .arg(grid.columns())
            .arg(grid.rows()));
    m_notes->setText(joinNotes(loaded.notes, u'\n'));
    m_notes->show();
    m_failure->hide();
    m_thinWalls->setEnabled(grid.hasBlocks() || m_thinWalls->isChecked());
    m_swapsEnds->setEnabled(canSwapEnds(loaded.puzzle.maze));
    m_preview->showSheet(loaded.puzzle, {});
    m_open->setEnabled(true);
    m_loaded = std::move(loaded);
}

void ImportDialog::showFailure(const QString &message)
{
    m_summary->setText(tr("No maze yet"));
    m_notes->hide();
    m_failure->setText(message);
    m_failure->show();
    m_preview->clear();
}

} // namespace mazewright
