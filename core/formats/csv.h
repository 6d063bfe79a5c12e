#pragma once

#include "formats/source.h"

#include <QStringList>

namespace mazewright {

/// UTF-8, quoted where need be. A field that a spreadsheet would run as a formula stays text.
QByteArray toCsv(const QList<QStringList> &rows);

struct CsvRow
{
    /// Where it begins, from 0.
    qsizetype line = 0;
    QStringList fields;
};

/// The rows that are not blank. Fields end at tabs, semicolons or commas, whichever most rows have.
/// Throws Error if a quotation mark is never closed.
std::vector<CsvRow> readCsv(const Source &source);

} // namespace mazewright
