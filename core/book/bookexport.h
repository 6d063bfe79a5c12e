#pragma once

#include "base/progress.h"
#include "book/book.h"
#include "formats/format.h"
#include "formats/printout.h"

// A book as pages and pictures. All of this needs a QGuiApplication, and throws Error or Cancelled.

namespace mazewright {

/// The interior. With bleed its pages are larger than the trim, on all sides but the spine.
Printout printoutOf(const Book &book);
/// Vectors, with the fonts embedded.
QByteArray encodeBookPdf(const Book &book, Progress &progress);
QByteArray encodeCoverPdf(const Book &book);

enum class BookFiles { PerPage, PerMaze };

/// The paths that exportBookFiles() writes.
QStringList bookFilePaths(const Book &book, BookFiles kind, const QString &path);

/// An SVG or PNG for each page or maze, or a .maze file for each maze. {n} in the path becomes its
/// number. If the book has solutions, each picture of a maze has a twin that ends in "-solution".
/// Either all the files are written or none is.
void exportBookFiles(const Book &book, BookFiles kind, const Format &format, const QString &path,
                     Progress &progress, bool isTransparent = false);

} // namespace mazewright
