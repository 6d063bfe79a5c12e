#pragma once

#include "lesson/film.h"
#include "lesson/racepicture.h"

class QWidget;

namespace mazewright {

/// Asks for the views and the format, and writes the picture or the film. Both are of the same
/// lanes. Gives what to tell the user, or nothing if no file was written.
QString exportRun(QWidget *parent, const QString &baseName, RacePicture picture, Film film);

/// As a bitmap and as SVG. False if that failed or was cancelled.
bool copyRunAsPicture(QWidget *parent, const RacePicture &picture);

} // namespace mazewright
