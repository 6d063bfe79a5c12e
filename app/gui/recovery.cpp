#include "gui/recovery.h"

#include "book/bookfile.h"
#include "dialogs/recoverydialog.h"
#include "forms/actions.h"
#include "prompts/longwork.h"

#include <QPointer>

namespace mazewright {

namespace {

template <class Load>
auto loadRecovered(QWidget *parent, const RecoveryFile &file, Load load)
{
    return computeWithProgress(parent, Recovery::tr("Restoring…"),
                               Recovery::tr("The work could not be restored."),
                               [load, path = file.path()](Progress &) { return load(path); });
}

} // namespace

Recovery::Recovery(DocumentManager &documents, QWidget *window)
    : QObject(window)
    , recover(newAction(this, "recover", tr("Reco&ver Unsaved Work…")))
    , m_documents(documents)
    , m_window(window)
{
    connect(recover, &QAction::triggered, this, [this] {
        if (!offer())
            emit message(tr("There is no unsaved work to recover."));
    });
}

bool Recovery::offer()
{
    for (bool hasOffered = false;; hasOffered = true) {
        std::vector<std::shared_ptr<RecoveryFile>> files = RecoveryFile::claimAbandoned();
        if (files.empty())
            return hasOffered;
        RecoveryDialog dialog(std::move(files), m_window);
        if (dialog.exec() != QDialog::Accepted)
            return true;

        const std::shared_ptr<RecoveryFile> file = dialog.chosen();
        const QPointer<Document> asSaved = m_documents.find(file->origin().path);
        Document *restored = restore(*file);
        if (!restored)
            continue;
        m_documents.fileOf(*restored).takeOver(file);
        if (asSaved && !asSaved->hasUnsavedWork())
            m_documents.close(*asSaved);
    }
}

Document *Recovery::restore(const RecoveryFile &file)
{
    if (file.kind() == Document::Kind::Book) {
        std::optional<Book> book = loadRecovered(m_window, file, loadBook);
        return book ? &m_documents.open<BookDocument>(std::move(*book), file.origin().path)
                    : nullptr;
    }
    std::optional<Loaded> loaded =
        loadRecovered(m_window, file, [](const QString &path) { return loadPuzzle(path); });
    return loaded ? &m_documents.open<MazeDocument>(std::move(loaded->puzzle), file.origin())
                  : nullptr;
}

} // namespace mazewright
