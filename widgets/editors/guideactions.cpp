#include "editors/guideactions.h"

#include "editors/stage.h"
#include "forms/actions.h"

#include <QApplication>
#include <QSettings>

namespace mazewright {
namespace {

constexpr QLatin1String GuideLinesKey("view/guides");
constexpr QLatin1String CoordinatesKey("view/coordinates");

} // namespace

GuideActions::GuideActions(Stage *stage)
    : QObject(stage)
    , lines(newAction(this, "showGuides", tr("&Grid Guides"), Qt::CTRL | Qt::Key_G))
    , coordinates(
          newAction(this, "showCoordinates", tr("Coordi&nates"), Qt::CTRL | Qt::SHIFT | Qt::Key_G))
    , m_stage(*stage)
{
    for (QAction *action : {lines, coordinates}) {
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, &GuideActions::saveForAll);
    }
    load();
}

void GuideActions::saveForAll() const
{
    QSettings settings;
    settings.setValue(GuideLinesKey, lines->isChecked());
    settings.setValue(CoordinatesKey, coordinates->isChecked());
    for (const QWidget *window : QApplication::topLevelWidgets()) {
        for (const GuideActions *actions : window->findChildren<GuideActions *>())
            actions->load();
    }
}

void GuideActions::load() const
{
    const QSettings settings;
    lines->setChecked(settings.value(GuideLinesKey, true).toBool());
    coordinates->setChecked(settings.value(CoordinatesKey, false).toBool());
    m_stage.setGuides({.lines = lines->isChecked(), .coordinates = coordinates->isChecked()});
}

} // namespace mazewright
