#include "pages/itempanel.h"

#include "drawing/storedpicture.h"
#include "forms/colourbutton.h"
#include "forms/controls.h"
#include "page/arranging.h"
#include "print/pagesize.h"
#include "qtbase/qgeometry.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFontComboBox>
#include <QFormLayout>
#include <QLabel>

namespace mazewright {

namespace {

std::function<bool(const PageItem &)> isOfKind(std::vector<PageItem::Kind> kinds)
{
    return [kinds = std::move(kinds)](const PageItem &item) {
        return std::ranges::count(kinds, item.kind) > 0;
    };
}

QString noteOn(const std::optional<PageItem> &item)
{
    if (!item)
        return ItemPanel::tr("Click anything on the page to move, size or change it. Hold Ctrl to "
                             "drag without snapping.");
    if (item->kind == PageItem::Kind::Text)
        return ItemPanel::tr("Double-click the text to change its words.");
    if (item->kind != PageItem::Kind::Picture)
        return {};
    if (!isBitmap(item->picture))
        return ItemPanel::tr("A vector picture, sharp at any size.");
    return ItemPanel::tr("It prints at %1 dpi.")
        .arg(qRound(pictureSize(item->picture).width() * MillimetresPerInch
                    / pictureRect(toQRect(item->box), item->picture).width()));
}

} // namespace

ItemPanel::ItemPanel(PageSource &source, QWidget *lookPanel)
    : m_source(source)
    , m_form(newForm(this))
    , m_note(newNote())
    , m_look(lookPanel)
    , m_font(new QFontComboBox)
    , m_bold(new QCheckBox(tr("Bold")))
    , m_alignment(newComboBox("itemAlignment"))
    , m_colour(new ColourButton(tr("Colour")))
    , m_isFilled(new QCheckBox(tr("Filled")))
    , m_fill(new ColourButton(tr("Fill")))
{
    m_note->setObjectName("itemNote");
    m_form->addRow(m_note);
    if (m_look) {
        m_look->layout()->setContentsMargins({});
        m_form->addRow(m_look);
        m_rows.emplace_back(m_look, isOfKind({PageItem::Kind::Maze}));
    }
    addTextRows();
    addFrameRows();
    addPlaceRows();
    connect(&source, &PageSource::changed, this, &ItemPanel::showItem);
    connect(&source, &PageSource::selectionChanged, this, &ItemPanel::showItem);
    showItem();
}

QDoubleSpinBox *ItemPanel::addNumber(const QString &label, QDoubleSpinBox *field,
                                     std::function<double(const PageItem &)> read,
                                     const std::function<void(PageItem &, double)> &write)
{
    field->setKeyboardTracking(false);
    m_form->addRow(label, field);
    m_numbers.push_back({field, std::move(read)});
    // Spinning one field of one item is one undo step.
    const auto gesture = std::make_shared<Gesture>(m_source.document().beginGesture());
    connect(&m_source, &PageSource::selectionChanged, field,
            [this, gesture] { *gesture = m_source.document().beginGesture(); });
    connect(field, &QDoubleSpinBox::valueChanged, this, [this, write, gesture](double value) {
        m_source.changeSelected(
            tr("Change Item"), [&](PageItem &item) { write(item, value); }, *gesture);
    });
    return field;
}

void ItemPanel::addTextRows()
{
    using Kind = PageItem::Kind;
    m_font->setObjectName("itemFont");
    m_font->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_font->setEditable(false);
    m_bold->setObjectName("itemBold");
    m_alignment->addItems({tr("Left"), tr("Centre"), tr("Right")});

    m_form->addRow(tr("Font"), m_font);
    QWidget *size = addNumber(tr("Size"), newLengthBox("itemPoints", 1, 999, 1, tr(" pt")),
                              &PageItem::points, [](PageItem &item, double points) {
                                  item.points = points;
                                  makeRoomForText(item);
                              });
    m_form->addRow(QString(), m_bold);
    m_form->addRow(tr("Alignment"), m_alignment);
    m_form->addRow(tr("Colour"), m_colour);
    for (QWidget *field : std::array<QWidget *, 4>{m_font, size, m_bold, m_alignment})
        m_rows.emplace_back(field, isOfKind({Kind::Text}));
    m_rows.emplace_back(m_colour, isOfKind({Kind::Text, Kind::Frame, Kind::Stars}));

    connect(m_font, &QComboBox::activated, this, [this] {
        change([this](PageItem &item) { item.font = m_font->currentFont().family(); });
    });
    connect(m_bold, &QCheckBox::clicked, this,
            [this](bool isBold) { change([isBold](PageItem &item) { item.isBold = isBold; }); });
    connect(m_alignment, &QComboBox::activated, this, [this](int index) {
        change([index](PageItem &item) { item.alignment = index / 2.0; });
    });
    connect(m_colour, &ColourButton::chosen, this, [this](const QColor &colour) {
        change([&colour](PageItem &item) { item.colour = colour; });
    });
}

void ItemPanel::addFrameRows()
{
    QDoubleSpinBox *line =
        addNumber(tr("Line"), newLengthBox("itemLine", 0, 50, 1, tr(" mm")), &PageItem::lineWidth,
                  [](PageItem &item, double width) { item.lineWidth = width; });
    line->setSingleStep(0.2);
    QWidget *corners =
        addNumber(tr("Corners"), newLengthBox("itemRadius", 0, 999, 1, tr(" mm")),
                  &PageItem::radius, [](PageItem &item, double radius) { item.radius = radius; });
    m_form->addRow(m_isFilled, m_fill);
    for (QWidget *field : std::array<QWidget *, 3>{line, corners, m_fill})
        m_rows.emplace_back(field, isOfKind({PageItem::Kind::Frame}));

    connect(m_isFilled, &QCheckBox::clicked, this, [this](bool isFilled) {
        change([isFilled](PageItem &item) { item.fill = isFilled ? Qt::white : QColor(); });
    });
    connect(m_fill, &ColourButton::chosen, this, [this](const QColor &colour) {
        change([&colour](PageItem &item) { item.fill = colour; });
    });
}

void ItemPanel::addPlaceRows()
{
    const auto newLength = [](const QString &name, double least) {
        return newLengthBox(name, least, LongestPageSide, 1, tr(" mm"));
    };
    const std::array<QWidget *, 4> fields{
        addNumber(
            tr("From the left"), newLength("itemLeft", -LongestPageSide),
            [](const PageItem &item) { return item.box.left; },
            [](PageItem &item, double left) {
                item.box = item.box.movedBy({left - item.box.left, 0});
            }),
        addNumber(
            tr("From the top"), newLength("itemTop", -LongestPageSide),
            [](const PageItem &item) { return item.box.top; },
            [](PageItem &item, double top) {
                item.box = item.box.movedBy({0, top - item.box.top});
            }),
        addNumber(
            tr("Width"), newLength("itemWidth", 1),
            [](const PageItem &item) { return item.box.width(); },
            [](PageItem &item, double width) { item.box.right = item.box.left + width; }),
        addNumber(
            tr("Height"), newLength("itemHeight", 0),
            [](const PageItem &item) { return item.box.height(); },
            [](PageItem &item, double height) {
                item.box.bottom =
                    item.box.top + std::max(height, item.kind == PageItem::Kind::Frame ? 0.0 : 1.0);
            })};
    for (QWidget *field : fields)
        m_rows.emplace_back(field, [](const PageItem &) { return true; });
    QWidget *angle =
        addNumber(tr("Angle"), newLengthBox("itemAngle", -180, 180, 0, tr("°")), &PageItem::angle,
                  [](PageItem &item, double degrees) { item.angle = degrees; });
    m_rows.emplace_back(angle, std::not_fn(isOfKind({PageItem::Kind::Maze})));
}

void ItemPanel::change(const std::function<void(PageItem &)> &edit)
{
    m_source.changeSelected(tr("Change Item"), edit);
}

void ItemPanel::showItem()
{
    const std::optional<PageItem> item = m_source.selectedItem();
    m_note->setText(noteOn(item));
    showRow(m_form, m_note, !m_note->text().isEmpty());
    for (const auto &[field, isShown] : m_rows)
        showRow(m_form, field, item && isShown(*item));
    if (!item)
        return;
    for (const auto &[field, read] : m_numbers) {
        const QSignalBlocker blocker(field);
        setQuietly(field, read(*item));
    }
    const QString family = item->font.isEmpty() ? m_source.usualFont() : item->font;
    m_font->setCurrentFont(family.isEmpty() ? QFont() : QFont(family));
    m_bold->setChecked(item->isBold);
    m_alignment->setCurrentIndex(qRound(2 * item->alignment));
    m_colour->setColour(item->colour);
    m_isFilled->setChecked(item->fill.isValid());
    m_fill->setColour(item->fill.isValid() ? item->fill : Qt::white);
}

} // namespace mazewright
