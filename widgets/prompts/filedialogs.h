#pragma once

#include "documents/document.h"

#include <QString>

class QWidget;

// Each dialog opens in the folder last used, and gives an empty path if the user cancels.

namespace mazewright {

/// For a file made from a document: the name of the document's own file, or else its title.
QString suggestedBaseName(const Document &document);

/// The suffix is added if the user gives none.
QString askSavePath(QWidget *parent, const QString &baseName, const QString &kind,
                    const QString &suffix);
QString askOpenPath(QWidget *parent, const QString &caption, const QString &filter);
QStringList askOpenPaths(QWidget *parent, const QString &caption);
QString askPicturePath(QWidget *parent);

} // namespace mazewright
