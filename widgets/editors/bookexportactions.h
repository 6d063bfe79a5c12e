#pragma once

#include "book/bookexport.h"
#include "documents/bookdocument.h"

class QAction;
class QWidget;

namespace mazewright {

/// Exporting and printing a book.
class BookExportActions : public QObject
{
    Q_OBJECT

public:
    BookExportActions(BookDocument &document, QWidget *window);

    QAction *const exportPdf;
    QAction *const exportCover;
    /// SVG and PNG, by page and by maze.
    QList<QAction *> exportFiles;
    QAction *const print;

signals:
    void message(const QString &text);

private:
    void writePdf(const QString &baseName,
                  const std::function<QByteArray(const Book &, Progress &)> &encode);
    void writeFiles(BookFiles kind, const Format &format);

    BookDocument &m_document;
    QWidget *m_window;
};

} // namespace mazewright
