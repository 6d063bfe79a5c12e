#include "dialogs/recoverydialog.h"

#include "forms/controls.h"
#include "forms/dialoglayout.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace mazewright {

RecoveryDialog::RecoveryDialog(std::vector<std::shared_ptr<RecoveryFile>> files, QWidget *parent)
    : QDialog(parent)
    , m_files(std::move(files))
    , m_list(new QListWidget)
{
    setWindowTitle(tr("Recover Unsaved Work"));
    m_list->setObjectName("recoverable");
    m_list->setAccessibleName(windowTitle());
    for (const auto &file : m_files) {
        const bool isBook = file->kind() == RecoveryFile::Kind::Book;
        QString name = QFileInfo(file->origin().path).fileName();
        if (name.isEmpty())
            name = isBook ? tr("Untitled book") : tr("Untitled maze");
        new QListWidgetItem(appIcon(isBook ? "book" : "generate"),
                            name + u'\n' + QLocale().toString(file->time(), QLocale::ShortFormat),
                            m_list);
    }
    m_list->setCurrentRow(0);

    QDialogButtonBox *buttons = newDialogButtons(this, tr("Restore"));
    buttons->button(QDialogButtonBox::Cancel)->setText(tr("Later"));
    QPushButton *discard = buttons->addButton(tr("Discard"), QDialogButtonBox::DestructiveRole);
    discard->setObjectName("discard");
    connect(discard, &QPushButton::clicked, this, &RecoveryDialog::discardChosen);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);

    auto *question = new QLabel(tr("Mazewright ended before this work was saved."));
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(question);
    layout->addWidget(m_list);
    layout->addWidget(newNote(tr("What you leave for later stays in the File menu.")));
    layout->addWidget(buttons);
    resize(fontMetrics().averageCharWidth() * 66, fontMetrics().height() * 18);
}

std::shared_ptr<RecoveryFile> RecoveryDialog::chosen() const
{
    return m_files.at(m_list->currentRow());
}

void RecoveryDialog::discardChosen()
{
    chosen()->removeWhenDone();
    m_files.erase(m_files.begin() + m_list->currentRow());
    delete m_list->currentItem();
    if (m_files.empty())
        reject();
}

} // namespace mazewright
