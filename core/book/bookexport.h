#pragma once

#include "base/progress.h"
#include "book/book.h"
#include "formats/format.h"

class QPagedPaintDevice;

// A book as pages and pictures. All of this needs a QGuiApplication, and throws Error or Cancelled.

namespace mazewright {

/// The pages from `first` to `last`, which count from 1, shrunk if the device's paper is smaller.
void printBook(const Book &book, QPagedPaintDevice &device, int first, int last,
               Progress &progress);

/// Vectors only, with the fonts embedded.
QByteArray encodeBookPdf(const Book &book, Progress &progress);

enum class BookFiles { PerPage, PerMaze };

/// The paths that exportBookFiles() writes.
QStringList bookFilePaths(const Book &book, BookFiles kind, const QString &path);

/// A file of the format, SVG or PNG, for each page or maze. {n} in the path becomes its number.
/// If the book has solutions, each maze also gets a file whose number ends in "-solution".
/// Either all the files are written or none is.
void exportBookFiles(const Book &book, BookFiles kind, const Format &format, const QString &path,
                     Progress &progress);

} // namespace mazewright
