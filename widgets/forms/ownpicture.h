#pragma once

#include <QByteArray>
#include <QString>

class QWidget;

namespace mazewright {

/// As loadStoredPicture(), with progress and any warning. Empty if the path is, or after an error
/// has been shown.
QByteArray readOwnPicture(QWidget *parent, const QString &path);

} // namespace mazewright
