#include "dialogs/exportdialog.h"

#include "base/catalogue.h"
#include "dialogs/exportpreview.h"
#include "drawing/drawmaze.h"
#include "formats/picturecontent.h"
#include "formats/squarelayout.h"
#include "forms/controls.h"
#include "forms/dialoglayout.h"
#include "forms/modelfields.h"
#include "forms/tilefields.h"
#include "print/pagesize.h"
#include "print/poster.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QStandardItemModel>

namespace mazewright {
namespace {

enum class Orientation { BestFit, Portrait, Landscape };

} // namespace

ExportDialog::ExportDialog(Puzzle puzzle, std::string_view formatId, QWidget *parent)
    : QDialog(parent)
    , m_puzzle(std::move(puzzle))
    , m_form(newForm())
    , m_format(newComboBox("format"))
    , m_title(new QLineEdit(m_puzzle.title))
    , m_page(newComboBox("page"))
    , m_orientation(newComboBox("orientation"))
    , m_width(newSpinBox("width", 5, 100'000, tr(" mm")))
    , m_pixels(newSpinBox("pixels", 0, 32'767, tr(" pixels")))
    , m_dpi(newSpinBox("dpi", 10, 9600, tr(" dpi")))
    , m_poster(newSpinBox("poster", 1, Poster::MostPagesAcross, tr(" pages wide")))
    , m_thickness(
          newSpinBox("wallThickness", Look::ThinnestWall, Look::ThickestWall, tr("% of a cell")))
    , m_plotter(newComboBox("plotter", plotterModes()))
    , m_solutionPage(new QCheckBox(tr("Solution on a second page")))
    , m_solution(new QCheckBox(tr("Show the solution")))
    , m_plain(new QCheckBox(tr("Only the walls, black on white")))
    , m_floorPerPage(new QCheckBox(tr("Each floor on a page of its own")))
    , m_lineArt(new QCheckBox(tr("Line art, for black ink")))
    , m_transparent(new QCheckBox(tr("Transparent background")))
    , m_guides(new QCheckBox(tr("Faint lines between the cells")))
    , m_coordinates(new QCheckBox(tr("Coordinates")))
    , m_note(newNote())
    , m_preview(new ExportPreview)
{
    setWindowTitle(tr("Export"));
    addRows();
    restoreChoices(formatId);

    layOutWithPreview(this, m_form, m_preview, createButtons());

    for (const QComboBox *box : {m_format, m_page, m_orientation, m_plotter})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::followChoices);
    for (const QSpinBox *box : {m_width, m_pixels, m_dpi, m_poster, m_thickness})
        connect(box, &QSpinBox::valueChanged, this, &ExportDialog::followChoices);
    for (const QCheckBox *box : {m_solution, m_plain, m_lineArt, m_guides, m_coordinates})
        connect(box, &QCheckBox::toggled, this, &ExportDialog::followChoices);
    connect(m_title, &QLineEdit::textChanged, this, &ExportDialog::followChoices);
    connect(m_tiles, &TileFields::edited, this, &ExportDialog::followChoices);
    connect(m_model, &ModelFields::edited, this, &ExportDialog::followChoices);
    followChoices();
}

QWidget *ExportDialog::createButtons()
{
    QDialogButtonBox *buttons = newDialogButtons(this, tr("Export…"));
    QPushButton *code = buttons->addButton(tr("Show as Code"), QDialogButtonBox::ResetRole);
    code->setObjectName("showAsCode");
    code->setToolTip(tr("An array to copy into a game, which follows your edits"));
    connect(code, &QPushButton::clicked, this, &QDialog::reject);
    connect(code, &QPushButton::clicked, this, &ExportDialog::codeRequested);
    return buttons;
}

void ExportDialog::addFormats()
{
    const auto purposeOf = [](const Format &format) {
        if (format.kind == Format::Kind::Data)
            return format.takes.testFlag(Format::TileWidths) ? 2 : 3;
        return format.kind == Format::Kind::Picture ? 0 : 1;
    };
    const QStringList purposes{tr("To print or show"), tr("To cut or 3D-print"), tr("For games"),
                               tr("For other programs")};
    QFont bold = m_format->font();
    bold.setBold(true);
    for (int purpose = 0; purpose < purposes.size(); ++purpose) {
        m_format->addItem(purposes[purpose]);
        QStandardItem *heading =
            qobject_cast<QStandardItemModel *>(m_format->model())->item(m_format->count() - 1);
        heading->setFlags(Qt::NoItemFlags);
        heading->setFont(bold);
        for (const Format &format : formats()) {
            if (format.kind == Format::Kind::Native || purposeOf(format) != purpose)
                continue;
            m_format->addItem(toQString(format.name), toQString(format.id));
            setItemObstacle(m_format, m_format->count() - 1, format.whyNot(m_puzzle.maze));
        }
    }
    // SVG serves two purposes, and stands under both.
    m_format->insertItem(m_format->findData("dxf"), tr("SVG outlines, for a laser cutter"), "svg");
    connect(m_format, &QComboBox::activated, this, [this](int index) {
        if (m_format->itemData(index) == "svg")
            selectId(m_plotter,
                     idOf(plotterModes(),
                          index == m_format->findData("svg") ? Plotter::Off : Plotter::Outlines));
    });
    m_format->setMaxVisibleItems(m_format->count());
}

void ExportDialog::addRows()
{
    addFormats();
    m_page->addItem(tr("A4"), "a4");
    m_page->addItem(tr("Letter"), "letter");
    m_page->addItem(tr("A3"), "a3");
    m_page->addItem(tr("A5"), "a5");
    m_orientation->addItems({tr("Best fit"), tr("Portrait"), tr("Landscape")});
    m_pixels->setSpecialValueText(tr("Automatic"));
    m_pixels->setSingleStep(100);
    m_title->setObjectName("title");
    m_solution->setObjectName("solution");
    m_solutionPage->setObjectName("solutionPage");
    m_guides->setObjectName("guides");
    m_transparent->setObjectName("transparent");
    m_coordinates->setObjectName("coordinates");
    m_poster->setSpecialValueText(tr("No, one page"));
    m_plotter->setToolTip(
        tr("Bare strokes for a pen plotter or a cutter, each once and in a short order"));

    m_form->addRow(tr("Format"), m_format);
    m_form->addRow(tr("Title"), m_title);
    m_form->addRow(tr("Page"), m_page);
    m_form->addRow(tr("Orientation"), m_orientation);
    m_form->addRow(tr("Width"), m_width);
    m_form->addRow(tr("Width"), m_pixels);
    m_form->addRow(tr("Resolution"), m_dpi);
    m_form->addRow(tr("Poster"), m_poster);
    m_form->addRow(tr("Plotter or cutter"), m_plotter);
    m_form->addRow(tr("Wall thickness"), m_thickness);
    m_model = new ModelFields(m_form, this);
    m_form->addRow(m_floorPerPage);
    m_form->addRow(m_solutionPage);
    m_form->addRow(m_solution);
    m_form->addRow(m_plain);
    m_form->addRow(m_lineArt);
    m_form->addRow(m_transparent);
    m_form->addRow(m_guides);
    m_form->addRow(m_coordinates);
    m_tiles = new TileFields(m_form, this);
    m_form->addRow(m_note);
}

void ExportDialog::restoreChoices(std::string_view formatId)
{
    const QSettings settings;
    const std::string lastId = settings.value("export/format").toString().toStdString();
    const Format *wanted = findById(formats(), formatId.empty() ? lastId : formatId);
    const bool isUsable =
        wanted && wanted->kind != Format::Kind::Native && wanted->whyNot(m_puzzle.maze).isEmpty();
    selectId(m_format, isUsable ? wanted->id : "pdf");

    const bool usesLetter = usualPaper() == LetterPage;
    m_page->setCurrentIndex(
        std::max(0, m_page->findData(settings.value("export/page", usesLetter ? "letter" : "a4"))));
    m_dpi->setValue(settings.value("export/dpi", WriteOptions().dpi).toInt());
    m_solutionPage->setChecked(settings.value("export/solution").toBool());
    m_guides->setChecked(settings.value("export/guides").toBool());
    m_coordinates->setChecked(settings.value("export/coordinates").toBool());
    const QSizeF sheet = m_puzzle.page ? m_puzzle.page->size
                                       : Sheet::around({m_puzzle.maze, m_puzzle.look}, false).size;
    m_thickness->setValue(m_puzzle.look.wallThickness);
    m_width->setValue(qRound(sheet.width()));
}

const Format &ExportDialog::format() const
{
    return *findById(formats(), m_format->currentData().toString().toStdString());
}

WriteOptions ExportDialog::options() const
{
    const auto isOn = [](const QCheckBox *box) { return !box->isHidden() && box->isChecked(); };
    WriteOptions options{.solution = isOn(m_solution) || isOn(m_solutionPage),
                         .plain = isOn(m_plain),
                         .guides = {.lines = isOn(m_guides), .coordinates = isOn(m_coordinates)},
                         .dpi = m_dpi->value()};
    options.transparent = isOn(m_transparent);
    options.floorPerPage = isOn(m_floorPerPage);
    if (isOn(m_lineArt))
        options.useLineArt();
    m_tiles->applyTo(options);
    options.model = m_model->options();
    if (!m_width->isHidden())
        options.width = m_width->value();
    if (!m_pixels->isHidden())
        options.pixelWidth = m_pixels->value();
    if (!m_plotter->isHidden())
        options.plotter = plotterModes()[m_plotter->currentIndex()].value;
    if (!m_poster->isHidden())
        options.posterPages = m_poster->value();
    if (!m_page->isHidden()) {
        const Rect bounds = printBounds({m_puzzle.maze, m_puzzle.look});
        const auto orientation = Orientation(m_orientation->currentIndex());
        const bool isWide = orientation == Orientation::Landscape
                            || (orientation == Orientation::BestFit && suitsLandscape(bounds));
        const QSizeF page = parsePageSize(m_page->currentData().toString());
        options.page = isWide ? page.transposed() : page;
    }
    return options;
}

Puzzle ExportDialog::puzzle() const
{
    Puzzle changed = m_puzzle;
    changed.title = m_title->text();
    if (!m_thickness->isHidden())
        changed.look.wallThickness = m_thickness->value();
    return changed;
}

void ExportDialog::accept()
{
    if (!whyNotTileOptions(format(), options().tiles).isEmpty())
        return;
    QSettings settings;
    settings.setValue("export/format", m_format->currentData());
    settings.setValue("export/page", m_page->currentData());
    settings.setValue("export/dpi", m_dpi->value());
    settings.setValue("export/solution", m_solutionPage->isChecked());
    settings.setValue("export/guides", m_guides->isChecked());
    settings.setValue("export/coordinates", m_coordinates->isChecked());
    QDialog::accept();
}

void ExportDialog::followChoices()
{
    const auto takes = [this](Format::Takes option) { return format().takes.testFlag(option); };
    const bool isPicture = format().kind == Format::Kind::Picture;
    showRow(m_form, m_title, isPicture);
    // A page that the user has laid out has its own size.
    const bool asksForPaper =
        takes(Format::Page) && (!m_puzzle.page || m_plain->isChecked() || m_poster->value() > 1);
    showRow(m_form, m_page, asksForPaper);
    showRow(m_form, m_orientation, asksForPaper);
    showRow(m_form, m_width, takes(Format::Width));
    showRow(m_form, m_pixels, takes(Format::Pixels));
    showRow(m_form, m_dpi, takes(Format::Pixels));
    showRow(m_form, m_poster, takes(Format::Page));
    showRow(m_form, m_plotter, takes(Format::Plotting));
    showRow(m_form, m_solutionPage, takes(Format::Solution) && takes(Format::Page));
    const bool isCut = options().plotter == Plotter::Outlines;
    showRow(m_form, m_solution, takes(Format::Solution) && !takes(Format::Page) && !isCut);
    showRow(m_form, m_plain, isPicture && !isCut);
    showRow(m_form, m_thickness,
            (isCut || format().kind == Format::Kind::Model) && !m_puzzle.maze.grid().hasBlocks());
    m_model->showFor(format(), options().plotter);
    showRow(m_form, m_floorPerPage, takes(Format::Page) && m_puzzle.maze.grid().floors() > 1);
    const bool takesGuides = isPicture && options().plotter == Plotter::Off;
    showRow(m_form, m_transparent, takesGuides && !takes(Format::Page));
    showRow(m_form, m_lineArt, takesGuides);
    showRow(m_form, m_guides, takesGuides);
    showRow(m_form, m_coordinates, takesGuides);
    m_tiles->showFor(format(), m_puzzle.maze);

    WriteOptions shown = options();
    m_preview->showExport(puzzle(), format(), shown);

    shown.solution = false;
    Notes notes;
    const Sheet sheet = PictureContent(puzzle(), shown, notes).sheet(shown);
    const double printedWidth = shown.pixelWidth > 0
                                    ? shown.pixelWidth * MillimetresPerInch / shown.dpi
                                    : sheet.size.width() * shown.posterPages;
    m_note->setText(isPicture && !isCut
                        ? tr("Cells print about %L1 mm wide.")
                              .arg(sheet.cellSize * printedWidth / sheet.size.width(), 0, 'f', 1)
                        : QString());
    if (const Text reason = whyNotTileOptions(format(), shown.tiles); !reason.isEmpty())
        m_note->setText(toSentence(reason));
}

} // namespace mazewright
