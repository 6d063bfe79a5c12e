#pragma once

#include "book/bookexport.h"
#include "documents/bookdocument.h"

class QAction;
class QWidget;

namespace mazewright {

/// New, open, save, export and print for a book.
class BookFileActions : public QObject
{
    Q_OBJECT

public:
    BookFileActions(BookDocument &document, QWidget *window);

    /// One for each preset.
    QList<QAction *> presets;
    QAction *const open;
    QAction *const save;
    QAction *const saveAs;
    QAction *const exportPdf;
    /// SVG and PNG, by page and by maze.
    QList<QAction *> exportFiles;
    QAction *const print;

    QString documentName() const;
    /// Each returns false if the user cancels or it fails.
    bool mayDiscard();
    bool start(const BookPreset &preset);
    bool openFile(const QString &path);

signals:
    /// The book is about to be used, so whatever the user has half entered should be stored.
    void bookNeeded();
    void message(const QString &text);

private:
    /// For a file's name: that of the book's file, or else its title.
    QString baseName() const;
    bool saveInPlace();
    bool saveUnderNewName();
    bool write(const QString &path);
    void writePdf();
    void writeFiles(BookFiles kind, const Format &format);

    BookDocument &m_document;
    QWidget *m_window;
};

} // namespace mazewright
