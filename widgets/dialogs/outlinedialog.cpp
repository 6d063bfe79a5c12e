#include "outlinedialog.h"

#include "catalogue.h"
#include "controls.h"
#include "dialoglayout.h"
#include "filedialogs.h"
#include "generatorrun.h"
#include "grideditor.h"
#include "longwork.h"
#include "reshape.h"
#include "sheetpreview.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFontComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>

namespace mazewright {
namespace {

Puzzle generatedInside(Puzzle puzzle, const GridPtr &grid, Recipe recipe, const Progress &progress)
{
    if (!whyNotWeave(*grid).isEmpty())
        recipe.weave = 0;
    if (!whyNotGenerate(*grid, recipe).isEmpty())
        recipe = {.seed = recipe.seed, .braid = recipe.braid, .ends = recipe.ends};
    puzzle.maze = generate(grid, recipe, progress);
    puzzle.recipe = recipe;
    return puzzle;
}

} // namespace

OutlineDialog::OutlineDialog(Puzzle puzzle, const GridSpec &spec, Recipe recipe, QWidget *parent)
    : QDialog(parent)
    , m_puzzle(std::move(puzzle))
    , m_recipe(std::move(recipe))
    , m_form(newForm())
    , m_source(newComboBox("source"))
    , m_shape(newComboBox("shape", outlineShapes()))
    , m_text(new QPlainTextEdit(tr("HI")))
    , m_font(new QFontComboBox)
    , m_browse(new QPushButton(tr("Choose…")))
    , m_threshold(new QSlider(Qt::Horizontal))
    , m_invert(new QCheckBox(tr("Light is inside")))
    , m_bridge(new QCheckBox(tr("Bridge separate pieces")))
    , m_keepWalls(new QCheckBox(tr("Keep the walls that are drawn")))
    , m_report(newNote())
    , m_preview(new SheetPreview)
{
    setWindowTitle(tr("Outline"));
    addRows();
    m_grid->setSpec(spec);
    QDialogButtonBox *buttons = newDialogButtons(this, tr("Apply"));
    m_accept = buttons->button(QDialogButtonBox::Ok);
    layOutWithPreview(this, m_form, m_preview, buttons);

    for (const QComboBox *box : {m_source, m_shape, static_cast<QComboBox *>(m_font)})
        connect(box, &QComboBox::currentIndexChanged, this, &OutlineDialog::refit);
    for (const QCheckBox *box : {m_invert, m_bridge, m_keepWalls})
        connect(box, &QCheckBox::toggled, this, &OutlineDialog::refit);
    connect(m_text, &QPlainTextEdit::textChanged, this, &OutlineDialog::refit);
    connect(m_threshold, &QSlider::valueChanged, this, &OutlineDialog::refit);
    connect(m_grid, &GridEditor::edited, this, &OutlineDialog::refit);
    connect(m_browse, &QPushButton::clicked, this, &OutlineDialog::choosePicture);
    connect(&m_job, &Job::failed, this, &OutlineDialog::showProblem);
    refit();
}

void OutlineDialog::addRows()
{
    m_source->addItems({tr("Shape"), tr("Text"), tr("Picture")});
    selectId(m_shape, "heart");
    m_text->setObjectName("text");
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(3 * fontMetrics().height() + 8);
    m_font->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_browse->setObjectName("browse");
    m_browse->setAutoDefault(false);
    m_threshold->setRange(1, 255);
    m_threshold->setValue(MaskOptions().threshold);
    m_threshold->setToolTip(tr("Greys darker than this are inside"));
    m_invert->setObjectName("invert");
    m_bridge->setObjectName("bridge");
    m_bridge->setChecked(true);
    m_report->setObjectName("report");

    m_form->addRow(tr("From"), m_source);
    m_form->addRow(tr("Shape"), m_shape);
    m_form->addRow(tr("Text"), m_text);
    m_form->addRow(tr("Font"), m_font);
    m_form->addRow(tr("Picture"), m_browse);
    m_form->addRow(tr("Threshold"), m_threshold);
    m_grid = new GridEditor(m_form);
    m_form->addRow(m_invert);
    m_form->addRow(m_bridge);
    m_form->addRow(m_keepWalls);
    m_form->addRow(m_report);
}

void OutlineDialog::choosePicture()
{
    const QString path = askPicturePath(this);
    if (!path.isEmpty()
        && runWithProgress(this, tr("Reading the picture…"), tr("The picture could not be read."),
                           [&](Progress &) { m_picture = loadOutlinePicture(path); })) {
        m_browse->setText(fontMetrics()
                              .elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 180)
                              .replace(u'&', "&&"));
        refit();
    }
}

std::function<QImage()> OutlineDialog::pictureMaker() const
{
    if (m_source->currentIndex() == FromShape)
        return [&shape = outlineShapes()[m_shape->currentIndex()]] { return shapePicture(shape); };
    if (m_source->currentIndex() == FromPicture)
        return [picture = m_picture] { return picture; };
    QFont font = m_font->currentFont();
    font.setBold(true);
    return [text = m_text->toPlainText(), font] { return textPicture(text, font); };
}

void OutlineDialog::refit()
{
    const int source = m_source->currentIndex();
    m_form->setRowVisible(m_shape, source == FromShape);
    m_form->setRowVisible(m_text, source == FromText);
    m_form->setRowVisible(m_font, source == FromText);
    m_form->setRowVisible(m_browse, source == FromPicture);
    m_form->setRowVisible(m_threshold, source == FromPicture);
    GridSpec spec = m_grid->spec();
    m_keepWalls->setEnabled(spec == m_puzzle.maze.grid().spec());
    const bool keepsWalls = m_keepWalls->isEnabled() && m_keepWalls->isChecked();
    spec.seed = m_recipe.seed;

    m_result.reset();
    m_accept->setEnabled(false);
    if (source == FromPicture && m_picture.isNull()) {
        m_job.cancel();
        showProblem(tr("choose a picture or an SVG; its dark parts become the maze"));
        return;
    }
    const MaskOptions options{source == FromPicture ? m_threshold->value()
                                                    : MaskOptions().threshold,
                              m_invert->isChecked(), m_bridge->isChecked()};
    const auto fit = [puzzle = m_puzzle, recipe = m_recipe, picture = pictureMaker(), options, spec,
                      keepsWalls](Progress &progress) {
        Result result{puzzle, {picture(), options}};
        const GridPtr grid = keepsWalls ? puzzle.maze.sharedGrid() : Grid::create(spec);
        const FittedMask mask = fitMask(*grid, result.outline.picture, options);
        result.pieces = mask.pieces;
        if (keepsWalls)
            result.puzzle.maze = withMask(puzzle.maze, mask.mask);
        else
            result.puzzle = generatedInside(puzzle, grid->withMask(mask.mask), recipe, progress);
        return result;
    };
    m_job.start(fit, [this](Result result) { showResult(std::move(result)); });
}

void OutlineDialog::showResult(Result result)
{
    m_report->setForegroundRole(QPalette::PlaceholderText);
    if (result.pieces == 1)
        m_report->setText(tr("The outline is in one piece."));
    else if (result.outline.options.bridge)
        m_report->setText(tr("The outline's %L1 pieces are bridged.").arg(result.pieces));
    else
        m_report->setText(tr("The outline is in %L1 separate pieces, each a maze of its own.")
                              .arg(result.pieces));
    // A letter is about as wide as it is high, and its strokes need a few cells each.
    const Rect grid = result.puzzle.maze.grid().geometry().bounds();
    const QSizeF shown = QSizeF(result.outline.picture.size())
                             .scaled(grid.width(), grid.height(), Qt::KeepAspectRatio);
    const double lineHeight = shown.height() / m_text->document()->blockCount();
    if (m_source->currentIndex() == FromText && lineHeight < 10) {
        m_report->setText(
            m_report->text() + u' '
            + tr("The letters are hard to read at this size; try a grid %L1 times as wide.")
                  .arg(std::ceil(14 / lineHeight)));
    }
    m_preview->showSheet(result.puzzle, {});
    m_result = std::move(result);
    m_accept->setEnabled(true);
}

void OutlineDialog::showProblem(const QString &problem)
{
    m_report->setPalette(warningPalette());
    m_report->setForegroundRole(QPalette::WindowText);
    m_report->setText(toSentence(verbatim(problem)));
    m_preview->clear();
}

} // namespace mazewright
