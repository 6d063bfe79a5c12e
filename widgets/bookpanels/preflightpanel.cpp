#include "bookpanels/preflightpanel.h"

#include "book/preflight.h"
#include "forms/controls.h"

#include <QLabel>
#include <QListWidget>
#include <QListWidgetItem>
#include <QVBoxLayout>

namespace mazewright {

PreflightPanel::PreflightPanel(const BookDocument &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_summary(newNote())
    , m_findings(new QListWidget)
{
    m_summary->setObjectName("summary");
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_findings->setObjectName("findings");
    m_findings->setAccessibleName(tr("Preflight findings"));
    m_findings->setUniformItemSizes(true);
    m_findings->setFixedHeight(4 * fontMetrics().height() + 12);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->addWidget(m_findings);
    layout->addWidget(m_summary);

    connect(m_findings, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem *item) {
                if (item && item->data(Qt::UserRole).toInt() != 0)
                    emit pageChosen(item->data(Qt::UserRole).toInt());
            });
    connect(&document, &BookDocument::changed, this, &PreflightPanel::check);
    m_findings->hide();
    check();
}

void PreflightPanel::check()
{
    m_job.start(
        [book = m_document.book()](Progress &progress) { return preflight(book, progress); },
        [this](const std::vector<Finding> &findings) {
            const QSignalBlocker blocker(m_findings);
            m_findings->clear();
            for (const Finding &finding : findings)
                (new QListWidgetItem(appIcon("warning"), toSentence(finding.message()), m_findings))
                    ->setData(Qt::UserRole, finding.page);
            m_findings->setVisible(!findings.empty());
            const QString verdict = findings.empty()
                                        ? tr("The preflight found nothing.")
                                        : tr("Preflight findings: %L1.").arg(findings.size());
            m_summary->setText(verdict + u' ' + toSentence(summaryOf(m_document.book())));
        });
}

} // namespace mazewright
