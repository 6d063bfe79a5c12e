#pragma once

#include <QStringList>

namespace mazewright {

/// UTF-8, quoted where need be. A field that a spreadsheet would run as a formula stays text.
QByteArray toCsv(const QList<QStringList> &rows);

} // namespace mazewright
