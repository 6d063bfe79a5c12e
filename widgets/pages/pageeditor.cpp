#include "pages/pageeditor.h"

#include "forms/controls.h"
#include "pages/itempanel.h"
#include "pages/pageactions.h"
#include "pages/pageview.h"
#include "qtbase/qtext.h"

#include <QGridLayout>
#include <QListWidget>
#include <QToolBar>

namespace mazewright {

PageEditor::PageEditor(PageSource *source, QWidget *lookPanel, const QList<QAction *> &first)
    : m_source(source)
    , m_view(new PageView(*source))
    , m_faults(new QListWidget)
{
    source->setParent(this);
    const auto *actions = new PageActions(*source, *m_view);
    const QList<QAction *> adding{actions->addText, actions->addPicture, actions->addFrame};
    auto *strip = new QToolBar(tr("Page"));
    addGroups(strip, {first,
                      adding,
                      {actions->duplicate, actions->raise, actions->lower, actions->remove},
                      {actions->clearRoom}});
    showTextOf(strip, first + adding + QList{actions->clearRoom});

    m_faults->setObjectName("pageFaults");
    m_faults->setAccessibleName(tr("Preflight findings"));
    m_faults->setFrameShape(QFrame::NoFrame);
    m_faults->setSelectionMode(QAbstractItemView::NoSelection);
    m_faults->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_faults->setWordWrap(true);
    m_faults->setFixedHeight(3 * fontMetrics().height() + 14);
    QWidget *settings = newScroller(new ItemPanel(*source, lookPanel));
    settings->setFixedWidth(settings->sizeHint().width());

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(strip, 0, 0, 1, 2);
    layout->addWidget(m_view, 1, 0);
    layout->addWidget(settings, 1, 1);
    layout->addWidget(m_faults, 2, 0, 1, 2);
    layout->setRowStretch(1, 1);
    setFocusProxy(m_view);

    connect(actions, &PageActions::message, this, &PageEditor::message);
    connect(source, &PageSource::changed, this, &PageEditor::check);
}

PageEditor::~PageEditor()
{
    // The widgets refer to the source, and a field may still speak as it loses the focus.
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

void PageEditor::showEvent(QShowEvent * /*event*/)
{
    check();
}

void PageEditor::check()
{
    if (!isVisible())
        return;
    m_job.start([checker = m_source->checker()](Progress &) { return checker(); },
                [this](const std::vector<Text> &faults) {
                    m_faults->clear();
                    for (const Text &fault : faults)
                        m_faults->addItem(
                            new QListWidgetItem(appIcon("warning"), toSentence(fault)));
                    if (faults.empty())
                        m_faults->addItem(tr("The preflight found nothing."));
                });
}

} // namespace mazewright
