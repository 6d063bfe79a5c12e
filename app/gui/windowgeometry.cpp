#include "gui/windowgeometry.h"

#include <QScreen>
#include <QSettings>
#include <QWidget>

namespace mazewright {

namespace {

constexpr QLatin1String GeometryKey("window/geometry");

} // namespace

void restoreGeometryOf(QWidget &window)
{
    if (!window.restoreGeometry(QSettings().value(GeometryKey).toByteArray()))
        window.resize(1440, 900);

    // The frame is not known until the window is shown, so room is left for a usual one.
    const QRect room = window.screen()->availableGeometry().adjusted(0, 32, 0, 0);
    QRect place = window.geometry();
    if (room.contains(place) || window.isMaximized() || window.isFullScreen())
        return;
    place.setSize(place.size().boundedTo(room.size()));
    place.moveTo(std::clamp(place.x(), room.left(), room.right() + 1 - place.width()),
                 std::clamp(place.y(), room.top(), room.bottom() + 1 - place.height()));
    window.setGeometry(place);
}

void saveGeometryOf(const QWidget &window)
{
    QSettings().setValue(GeometryKey, window.saveGeometry());
}

} // namespace mazewright
