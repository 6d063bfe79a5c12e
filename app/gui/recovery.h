#pragma once

#include "documents/documentmanager.h"

class QAction;
class QWidget;

namespace mazewright {

/// Offers back the work that a crash has left, each piece as a document of its own.
class Recovery : public QObject
{
    Q_OBJECT

public:
    Recovery(DocumentManager &documents, QWidget *window);

    QAction *const recover;

    /// Asks until nothing is left or the user puts it off. False if there was nothing to offer.
    bool offer();

signals:
    void message(const QString &text);

private:
    Document *restore(const RecoveryFile &file);

    DocumentManager &m_documents;
    QWidget *m_window;
};

} // namespace mazewright
