#include "forms/lookeditor.h"

#include "drawing/endpictures.h"
#include "forms/colourbutton.h"
#include "forms/controls.h"
#include "forms/ownpicture.h"
#include "prompts/filedialogs.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QPixmap>
#include <QSizePolicy>
#include <QSpinBox>

namespace mazewright {
namespace {

void usePair(Look &look, const PicturePair &pair)
{
    look.startPicture = pair.start;
    look.goalPicture = pair.goal;
}

} // namespace

LookEditor::LookEditor(QFormLayout *form)
    : QObject(form)
    , m_style(newComboBox("style", Look::styles()))
    , m_joins(newComboBox("joins", Look::joinKinds()))
    , m_thickness(newSpinBox("thickness", Look::ThinnestWall, Look::ThickestWall, tr("%")))
    , m_paths(newComboBox("paths", Look::pathKinds()))
    , m_markers(newComboBox("markers", Look::markerKinds()))
    , m_pictures(newComboBox("pictures", picturePairs()))
    , m_markerSize(newSpinBox("markerSize", Look::InProportion, Look::LargestMarker, tr("%")))
    , m_showsWords(new QCheckBox(tr("START and FINISH")))
    , m_fillsSolution(new QCheckBox(tr("Fill the solution")))
{
    m_thickness->setKeyboardTracking(false);
    m_markerSize->setKeyboardTracking(false);
    m_markerSize->setSingleStep(25);
    m_markerSize->setSpecialValueText(tr("To suit the maze"));
    m_showsWords->setObjectName("showsWords");
    m_pictures->addItems({tr("Own start…"), tr("Own goal…")});
    m_pictures->setPlaceholderText(tr("Own pictures"));
    auto *colours = new QHBoxLayout;
    colours->setSpacing(4);
    colours->addWidget(newColourButton(tr("Walls"), tr("Wall colour"), &Look::wallColour));
    colours->addWidget(newColourButton(tr("Floor"), tr("Floor colour"), &Look::floorColour));
    colours->addWidget(
        newColourButton(tr("Solution"), tr("Solution colour"), &Look::solutionColour));

    form->addRow(tr("Style"), m_style);
    form->addRow(tr("Thickness"), m_thickness);
    form->addRow(tr("Joins"), m_joins);
    form->addRow(tr("Paths"), m_paths);
    form->addRow(colours);
    form->addRow(tr("Markers"), m_markers);
    form->addRow(tr("Pictures"), m_pictures);
    form->addRow(tr("Their size"), m_markerSize);
    form->addRow(m_showsWords);
    form->addRow(m_fillsSolution);

    connect(m_style, &QComboBox::activated, this, [this](int index) {
        change([index](Look &look) { look.style = Look::styles()[index].value; });
    });
    connect(m_joins, &QComboBox::activated, this, [this](int index) {
        change([index](Look &look) { look.joins = Look::joinKinds()[index].value; });
    });
    connect(m_thickness, &QSpinBox::valueChanged, this, [this](int percent) {
        change([percent](Look &look) { look.wallThickness = percent; }, true);
    });
    connect(m_paths, &QComboBox::activated, this, [this](int index) {
        change([index](Look &look) { look.paths = Look::pathKinds()[index].value; });
    });
    connect(m_markerSize, &QSpinBox::valueChanged, this, [this](int percent) {
        change([percent](Look &look) { look.markerSize = percent; }, true);
    });
    connect(m_showsWords, &QCheckBox::clicked, this,
            [this](bool shows) { change([shows](Look &look) { look.showsWords = shows; }); });
    connect(m_fillsSolution, &QCheckBox::clicked, this,
            [this](bool fills) { change([fills](Look &look) { look.fillsSolution = fills; }); });
    connect(m_markers, &QComboBox::activated, this, &LookEditor::chooseMarkers);
    connect(m_pictures, &QComboBox::activated, this, &LookEditor::choosePictures);
    showLook();
}

void LookEditor::setLook(const Look &look, Cells cells)
{
    m_look = look;
    m_cells = cells;
    showLook();
}

QWidget *LookEditor::newColourButton(const QString &label, const QString &name,
                                     QColor Look::*colour)
{
    auto *button = new ColourButton(name);
    button->setText(label);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    connect(button, &ColourButton::chosen, this, [this, colour](const QColor &chosen) {
        change([&](Look &look) { look.*colour = chosen; });
    });
    m_colours.emplace_back(button, colour);
    return button;
}

void LookEditor::change(const std::function<void(Look &)> &edit, bool isSmallStep)
{
    edit(m_look);
    showLook();
    emit edited(isSmallStep);
}

void LookEditor::chooseMarkers(int index)
{
    change([index](Look &look) {
        look.markers = Look::markerKinds()[index].value;
        if (look.markers == Look::Markers::Pictures && look.startPicture.isEmpty()
            && look.goalPicture.isEmpty())
            usePair(look, picturePairs().front());
    });
}

void LookEditor::choosePictures(int index)
{
    const int ownIndex = index - int(picturePairs().size());
    const QByteArray own = readOwnPicture(
        m_style->window(), ownIndex < 0 ? QString() : askPicturePath(m_style->window()));
    if (ownIndex < 0 || !own.isEmpty()) {
        change([&](Look &look) {
            look.markers = Look::Markers::Pictures;
            if (ownIndex < 0)
                usePair(look, picturePairs()[index]);
            else
                (ownIndex == 0 ? look.startPicture : look.goalPicture) = own;
        });
    }
    showLook();
}

void LookEditor::showLook()
{
    const Look &look = m_look;
    const QSignalBlocker blocker(m_thickness);
    const QSignalBlocker sizeBlocker(m_markerSize);
    selectId(m_paths, idOf(Look::pathKinds(), look.paths));
    setQuietly(m_markerSize, look.markerSize);
    m_showsWords->setChecked(look.showsWords);
    selectId(m_style, idOf(Look::styles(), look.style));
    selectId(m_joins, idOf(Look::joinKinds(), look.joins));
    selectId(m_markers, idOf(Look::markerKinds(), look.markers));
    setQuietly(m_thickness, look.wallThickness);
    m_fillsSolution->setChecked(look.fillsSolution);
    for (const auto &[button, colour] : m_colours)
        button->setColour(look.*colour);

    const auto pair = std::ranges::find_if(picturePairs(), [&look](const PicturePair &row) {
        return row.start == look.startPicture && row.goal == look.goalPicture;
    });
    const bool hasNone = look.startPicture.isEmpty() && look.goalPicture.isEmpty();
    m_pictures->setPlaceholderText(hasNone ? tr("None") : tr("Own pictures"));
    m_pictures->setCurrentIndex(pair == picturePairs().end() ? -1
                                                             : int(pair - picturePairs().begin()));

    QString forAll;
    if (m_cells == Cells::Blocks)
        forAll = tr("Blocks are always drawn as whole tiles");
    const QString forWeight = forAll.isEmpty() && !look.photo.isNull()
                                  ? tr("The photograph sets the weight of the walls")
                                  : forAll;
    if (m_cells == Cells::Fitted)
        forAll = tr("Cells that are cut to a shape always have walls with round joins");
    const QString onCorridors = look.style == Look::Style::Corridors
                                    ? tr("Curved corridors always have round joins")
                                    : QString();
    setObstacle(m_style, forAll.isEmpty() ? forWeight : forAll);
    setObstacle(m_thickness, forWeight);
    setObstacle(m_paths, forWeight);
    setObstacle(m_markerSize,
                look.markers == Look::Markers::Arrows || look.markers == Look::Markers::Pictures
                    ? QString()
                    : tr("Only arrows and pictures have a size of their own"));
    setObstacle(m_joins, forAll.isEmpty() ? onCorridors : forAll);
}

} // namespace mazewright
