#pragma once

#include "documents/document.h"

namespace mazewright {

/// The tabs that come back at the next start: those with a file, and the mazes of such books.
struct OpenTabs
{
    struct Tab
    {
        QString path;
        /// Of the maze in the book at that path; -1 for the file itself.
        int entry = -1;
    };

    QList<Tab> tabs;
    /// A place in the list.
    qsizetype current = 0;

    static OpenTabs of(const QList<Document *> &documents, const Document *current);
    /// Also forgets them, so that a file which brings the editor down does not do so every time.
    static OpenTabs take();
    void store() const;
};

} // namespace mazewright
