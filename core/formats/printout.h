#pragma once

#include "base/progress.h"
#include "drawing/canvas.h"
#include "qtbase/bytesink.h"

#include <QSizeF>

#include <functional>
#include <optional>

class QPagedPaintDevice;

namespace mazewright {

/// Pages of one size, ready to go to a PDF or a printer. It owns all that it needs.
struct Printout
{
    /// In millimetres.
    QSizeF size;
    int pageCount = 1;
    /// Pages count from 1.
    std::function<void(int number, Canvas &)> draw;
    /// Without a title a PDF names neither itself nor Mazewright.
    std::optional<QString> title;
};

/// What a print dialog leaves to the program.
struct PrintChoices
{
    /// In the order of printing. If missing, all of them. Numbers past the last page are dropped.
    std::optional<std::vector<int>> pages;
    bool isGrey = false;
    /// The pages are shrunk if it is smaller than they are.
    std::optional<QSizeF> paper;
};

/// With a page of exactly the size, and its fonts embedded. Throws Error or Cancelled.
QByteArray encodePdf(const Printout &printout, const PrintChoices &choices = {},
                     Progress *progress = nullptr);
/// The same, in pieces.
void streamPdf(const Printout &printout, const ByteSink &sink, const PrintChoices &choices = {},
               Progress *progress = nullptr);
/// On a device such as a print preview, whose own paper counts. Throws Error.
void paintPrintout(const Printout &printout, QPagedPaintDevice &device,
                   const PrintChoices &choices = {});

/// In millimetres, margins included.
QSizeF paperOf(const QPagedPaintDevice &device);

} // namespace mazewright
