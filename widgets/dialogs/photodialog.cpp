#include "dialogs/photodialog.h"

#include "base/catalogue.h"
#include "drawing/wallweights.h"
#include "forms/controls.h"
#include "forms/grideditor.h"
#include "forms/picturebutton.h"
#include "levels/sizing.h"
#include "print/pagesize.h"
#include "print/sheet.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>

namespace mazewright {

namespace {

QSlider *newToneSlider(const QString &objectName, int value)
{
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(objectName);
    slider->setRange(-Photo::MostChange, Photo::MostChange);
    slider->setTickInterval(Photo::MostChange);
    slider->setTickPosition(QSlider::TicksBelow);
    slider->setValue(value);
    return slider;
}

} // namespace

PhotoDialog::PhotoDialog(Puzzle puzzle, const MazeRequest &request, QWidget *parent)
    : MakingDialog(parent)
    , m_puzzle(std::move(puzzle))
    , m_recipe(request.recipe)
    , m_greys(m_puzzle.look.photo.greys)
    , m_contrast(newToneSlider("contrast", m_puzzle.look.photo.contrast))
    , m_brightness(newToneSlider("brightness", m_puzzle.look.photo.brightness))
    , m_keepMaze(new QCheckBox(tr("Keep the maze that is open")))
    , m_report(newNote())
{
    setWindowTitle(tr("Photograph"));
    m_recipe.weave = 0;
    m_keepMaze->setObjectName("keepMaze");
    m_keepMaze->setChecked(!m_greys.isNull());
    m_report->setObjectName("report");

    QFormLayout *form = newForm();
    m_file = new PictureButton(form);
    form->addRow(tr("Contrast"), m_contrast);
    form->addRow(tr("Brightness"), m_brightness);
    form->addRow(m_keepMaze);
    m_grid = new GridEditor(form);
    m_grid->setSpec(m_puzzle.maze.grid().hasBlocks() ? GridSpec() : m_puzzle.maze.grid().spec());
    form->addRow(m_report);
    layOut(form);

    connect(m_file, &PictureButton::loaded, this, &PhotoDialog::takePhoto);
    for (const QSlider *slider : {m_contrast, m_brightness})
        connect(slider, &QSlider::valueChanged, this, &PhotoDialog::remake);
    connect(m_keepMaze, &QCheckBox::toggled, this, &PhotoDialog::remake);
    connect(m_grid, &GridEditor::edited, this, [this, kind = m_grid->spec().id]() mutable {
        // The same columns and rows have other proportions on another kind of grid.
        if (std::exchange(kind, m_grid->spec().id) != kind && !m_greys.isNull())
            sizeGrid();
        m_keepMaze->setChecked(false);
        remake();
    });
    connect(this, &MakingDialog::madeChanged, this, &PhotoDialog::showResult);
    remake();
}

void PhotoDialog::takePhoto()
{
    m_greys = Photo::greysOf(m_file->picture());
    sizeGrid();
    remake();
}

void PhotoDialog::sizeGrid()
{
    const GridSpec spec = m_grid->spec();
    m_grid->setSpec(sizedSpec(spec, usualCellsForPhoto(*findById(gridTypes(), spec.id)),
                              Photo{m_greys}.aspect()));
}

void PhotoDialog::remake()
{
    Puzzle puzzle = m_puzzle;
    if (puzzle.look.photo.isNull())
        puzzle.look.pointOutEnds();
    puzzle.look.photo = {m_greys, m_contrast->value(), m_brightness->value()};
    const MazeRequest request{.grid = {m_grid->spec()}, .recipe = m_recipe};
    startMaking([puzzle, request, keepsMaze = m_keepMaze->isChecked()](Progress &progress) {
        if (puzzle.look.photo.isNull())
            throw Error(Text::tr("choose a photograph, or drop one here"));
        Result result = keepsMaze ? Result{puzzle} : makeOrFallBack(request, puzzle, progress);
        if (result.puzzle.maze.grid().hasBlocks())
            throw Error(Text::tr("a photograph needs a grid with thin walls"));
        if (!keepsMaze && !puzzle.sketch.isEmpty())
            result.details.notes.push_back(
                Text::tr("the picture takes the place of the drawn solution and locks"));
        return result;
    });
}

void PhotoDialog::showResult()
{
    m_report->clear();
    if (!made())
        return;
    const Puzzle &puzzle = made()->puzzle;
    const double cellSize =
        Sheet::onPage({puzzle.maze, puzzle.look}, !puzzle.title.isEmpty(), A4Page).cellSize;
    const QString report = cellSize < WallWeights::SmallestCell
                               ? tr("On A4 a cell is only %L1 mm wide, and the picture fades. Use "
                                    "fewer cells or a larger page.")
                               : tr("On A4 a cell is %L1 mm wide. On any page, lines stay thick "
                                    "enough to print and passages wide enough for a pencil.");
    m_report->setText(report.arg(cellSize, 0, 'f', 1));
    showPreview({});
}

} // namespace mazewright
