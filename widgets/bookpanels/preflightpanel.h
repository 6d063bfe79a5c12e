#pragma once

#include "documents/bookdocument.h"
#include "qtbase/job.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace mazewright {

/// The book's size and cover, and what the preflight finds. It checks in the background.
class PreflightPanel : public QWidget
{
    Q_OBJECT

public:
    explicit PreflightPanel(const BookDocument &document, QWidget *parent = nullptr);

signals:
    /// The user has picked a finding. The number may be Finding::OnCover.
    void pageChosen(int number);

private:
    void check();

    const BookDocument &m_document;
    QLabel *m_summary;
    QListWidget *m_findings;
    Job m_job;
};

} // namespace mazewright
