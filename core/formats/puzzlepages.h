#pragma once

#include "formats/format.h"

class QPagedPaintDevice;
class QPainter;

// One maze on paper, for a PDF and a printer alike.

namespace mazewright {

/// The maze on one page or as a poster, and then its solution in the same way if that is asked for.
/// The size of the page is the device's. Throws Error.
void printPuzzle(const Puzzle &puzzle, const WriteOptions &options, QPagedPaintDevice &device,
                 Notes &notes);

/// In millimetres, margins included.
QSizeF paperOf(const QPagedPaintDevice &device);
/// Starts painting, in millimetres from the corner of the paper. Throws Error.
void beginInMillimetres(QPainter &painter, QPagedPaintDevice &device);

/// Without a title the file names neither itself nor Mazewright.
QByteArray makePdf(QSizeF page, const std::optional<QString> &title,
                   const std::function<void(QPagedPaintDevice &)> &print);

} // namespace mazewright
