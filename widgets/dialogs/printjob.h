#pragma once

#include "formats/printout.h"

#include <QStringList>

class QPrinter;

namespace mazewright {

/// What a print dialog has settled, as a value that is safe on any thread.
///
/// QPrinter sends whatever was painted even if the work is cancelled, and reports success whatever
/// the printer or the disk says. So the whole PDF is made first, and then written or handed to
/// CUPS.
struct PrintJob
{
    PrintChoices choices;
    /// If empty, it goes to the printer.
    QString file;
    QString printerName;
    /// For lp, without the printer's name.
    QStringList options;

    static PrintJob of(QPrinter &printer, int pageCount);

    /// Throws Error with the printer's own words if it refuses, or Cancelled before anything is
    /// sent.
    void print(const Printout &printout, Progress &progress) const;
};

/// The odd or the even ones, if the choices for CUPS say so. They go by their places among the
/// pages, since the dialog has allowed for where a range begins.
std::vector<int> pageSetOf(const std::vector<int> &pages, const QStringList &choices);

} // namespace mazewright
