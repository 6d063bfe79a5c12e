#include "forms/tilefields.h"

#include "forms/controls.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>

namespace mazewright {
namespace {

QSpinBox *newTileBox(const QString &objectName, const QString &prefix, int least, int most,
                     int value)
{
    QSpinBox *box = newSpinBox(objectName, least, most);
    box->setPrefix(prefix);
    box->setAccessibleName(prefix.trimmed());
    box->setValue(value);
    return box;
}

QWidget *sideBySide(QWidget *left, QWidget *right)
{
    auto *pair = new QWidget;
    auto *layout = new QHBoxLayout(pair);
    layout->setContentsMargins({});
    layout->addWidget(left, 1);
    layout->addWidget(right, 1);
    return pair;
}

} // namespace

TileFields::TileFields(QFormLayout *form, QObject *parent)
    : QObject(parent)
    , m_form(form)
    , m_variable(new QLineEdit(TileOptions().variable))
    , m_wallValue(
          newTileBox("wallValue", tr("Wall "), -TileOptions::MostValue, TileOptions::MostValue, 1))
    , m_floorValue(newTileBox("floorValue", tr("Floor "), -TileOptions::MostValue,
                              TileOptions::MostValue, 0))
    , m_wallWidth(newTileBox("wallWidth", tr("Wall "), 1, TileOptions::MostWidth, 1))
    , m_corridorWidth(newTileBox("corridorWidth", tr("Corridor "), 1, TileOptions::MostWidth, 1))
    , m_values(sideBySide(m_wallValue, m_floorValue))
    , m_widths(sideBySide(m_wallWidth, m_corridorWidth))
    , m_keepOpenings(new QCheckBox(tr("Keep the openings in the border")))
    , m_listsEnds(new QCheckBox(tr("With the start and the goals")))
{
    m_listsEnds->setObjectName("listsEnds");
    m_variable->setObjectName("variable");
    m_keepOpenings->setObjectName("keepOpenings");
    m_keepOpenings->setToolTip(tr("A closed border keeps rays and players inside"));
    form->addRow(tr("Variable"), m_variable);
    form->addRow(tr("Values"), m_values);
    form->addRow(tr("Tiles wide"), m_widths);
    form->addRow(m_keepOpenings);
    form->addRow(m_listsEnds);

    // A game wants every level written alike, from the Code dock and from Export.
    const QSettings settings;
    m_variable->setText(settings.value("tiles/variable", m_variable->text()).toString());
    connect(m_variable, &QLineEdit::textChanged, this, [this](const QString &name) {
        QSettings().setValue("tiles/variable", name);
        emit edited();
    });
    connect(m_keepOpenings, &QCheckBox::clicked, this, &TileFields::edited);
    m_listsEnds->setChecked(settings.value("tiles/listsEnds").toBool());
    connect(m_listsEnds, &QCheckBox::toggled, this, [this](bool isOn) {
        QSettings().setValue("tiles/listsEnds", isOn);
        emit edited();
    });
    for (QSpinBox *box : {m_wallValue, m_floorValue, m_wallWidth, m_corridorWidth}) {
        const QString key = "tiles/" + box->objectName();
        box->setValue(settings.value(key, box->value()).toInt());
        connect(box, &QSpinBox::valueChanged, this, [this, key](int value) {
            QSettings().setValue(key, value);
            emit edited();
        });
    }
}

void TileFields::showFor(const Format &format, const Maze &maze)
{
    showRow(m_form, m_variable, format.takes.testFlag(Format::Variable));
    showRow(m_form, m_values, format.takes.testFlag(Format::TileValues));
    showRow(m_form, m_widths, format.takes.testFlag(Format::TileWidths));
    showRow(m_form, m_keepOpenings, format.takes.testFlag(Format::Openings));
    showRow(m_form, m_listsEnds, format.takes.testFlag(Format::EndList));
    if (std::exchange(m_closesByDefault, format.closesBorder) != format.closesBorder)
        m_keepOpenings->setChecked(!format.closesBorder);

    const bool keepsTiles = maze.grid().hasBlocks() && format.takes.testFlag(Format::TileWidths);
    const QString reason =
        keepsTiles ? tr("Blocks are written as the tiles that they are.") : QString();
    setObstacle(m_wallWidth, reason);
}

void TileFields::applyTo(WriteOptions &options) const
{
    options.keepOpenings = m_keepOpenings->isChecked();
    options.tiles = {.corridorWidth = m_corridorWidth->value(),
                     .wallWidth = m_wallWidth->value(),
                     .wallValue = m_wallValue->value(),
                     .floorValue = m_floorValue->value(),
                     .variable = m_variable->text(),
                     .listsEnds = m_listsEnds->isChecked()};
}

} // namespace mazewright
