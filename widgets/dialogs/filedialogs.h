#pragma once

#include <QString>

class QWidget;

// Each opens in the folder last used, and gives an empty path if the user cancels.

namespace mazewright {

/// The suffix is added if the user gives none.
QString askSavePath(QWidget *parent, const QString &baseName, const QString &kind,
                    const QString &suffix);
QString askOpenPath(QWidget *parent, const QString &caption, const QString &filter);
QString askPicturePath(QWidget *parent);

} // namespace mazewright
