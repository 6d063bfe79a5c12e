#pragma once

#include "documents/pagesource.h"
#include "qtbase/job.h"

#include <QWidget>

class QListWidget;

namespace mazewright {

class PageView;

/// A page's view, with its actions above, the selected item's settings beside, and what would
/// spoil the print below.
class PageEditor : public QWidget
{
    Q_OBJECT

public:
    /// The editor owns the source and the panel. `lookPanel` is as for ItemPanel. The actions in
    /// `first` lead its own.
    PageEditor(PageSource *source, QWidget *lookPanel, const QList<QAction *> &first = {});
    ~PageEditor() override;

    PageView &view() const { return *m_view; }

signals:
    void message(const QString &text);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void check();

    PageSource *m_source;
    PageView *m_view;
    QListWidget *m_faults;
    Job m_job;
};

} // namespace mazewright
