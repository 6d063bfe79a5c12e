#include "documents/documentmanager.h"

#include <QFileInfo>
#include <QScopedValueRollback>

#include <utility>

namespace mazewright {

namespace {

auto entryIn(auto &open, const Document &document)
{
    return std::ranges::find_if(
        open, [&](const auto &entry) { return entry.document.get() == &document; });
}

} // namespace

DocumentManager::DocumentManager(DocumentPrompts &prompts, QObject *parent)
    : QObject(parent)
    , m_prompts(prompts)
{
    m_closeLater.setSingleShot(true);
    connect(&m_closeLater, &QTimer::timeout, this, &DocumentManager::continueClosing);
}

DocumentManager::~DocumentManager()
{
    // Parts go before their containers.
    while (!m_open.empty())
        m_open.pop_back();
}

QList<Document *> DocumentManager::documents() const
{
    QList<Document *> all;
    for (const Open &entry : m_open)
        all.append(entry.document.get());
    return all;
}

Document *DocumentManager::find(const QString &path) const
{
    const QString wanted = QFileInfo(path).canonicalFilePath();
    for (const Open &entry : m_open) {
        if (!wanted.isEmpty()
            && QFileInfo(entry.document->origin().path).canonicalFilePath() == wanted)
            return entry.document.get();
    }
    return nullptr;
}

DocumentFile &DocumentManager::fileOf(const Document &document) const
{
    return *entryIn(m_open, document)->file;
}

void DocumentManager::setCurrent(Document *document)
{
    if (std::exchange(m_current, document) == document)
        return;
    m_undoGroup.setActiveStack(document ? &document->undoStack() : nullptr);
    emit currentChanged();
}

BookMazeDocument &DocumentManager::openMazeOf(BookDocument &book, int index)
{
    for (Document *part : partsOf(book)) {
        if (auto *maze = qobject_cast<BookMazeDocument *>(part); maze && maze->index() == index) {
            setCurrent(maze);
            return *maze;
        }
    }
    return open<BookMazeDocument>(book, index);
}

void DocumentManager::save(Document &document, DocumentFile::Naming naming)
{
    QList<Document *> parts = partsOf(document);
    parts.removeIf([](Document *part) { return !part->hasUnsavedWork() || !part->storing(); });

    // The last of the parts to be stored, or else this function, starts the Save itself.
    const auto saveWhole = [this, &document, naming,
                            waitsFor = std::make_shared<qsizetype>(parts.size() + 1)](bool) {
        if (--*waitsFor > 0)
            return;
        fileOf(document).save(naming, [this, &document](bool isSaved) {
            if (isSaved)
                saveContainerOf(document);
        });
    };
    for (const Document *part : std::as_const(parts))
        fileOf(*part).save(DocumentFile::Naming::AsItIs, saveWhole);
    saveWhole(true);
}

bool DocumentManager::isBusy() const
{
    return m_isQuitting || std::ranges::any_of(m_open, [](const Open &entry) {
               return entry.isToClose || entry.file->isBusy();
           });
}

void DocumentManager::close(Document &document)
{
    entryOf(document).isToClose = true;
    continueClosing();
}

void DocumentManager::putBack(Document &part)
{
    if (part.hasUnsavedWork())
        fileOf(part).save(DocumentFile::Naming::AsItIs);
    // Not at once, since this may be called from a button that goes with the part.
    entryOf(part).isToClose = true;
    m_closeLater.start(0);
}

void DocumentManager::quit()
{
    m_isQuitting = true;
    continueClosing();
}

void DocumentManager::add(std::unique_ptr<Document> document)
{
    Document *const opened = document.get();
    auto file = std::make_unique<DocumentFile>(*opened, m_prompts,
                                               [this](const QString &path) { return find(path); });
    connect(file.get(), &DocumentFile::message, this, &DocumentManager::message);
    connect(file.get(), &DocumentFile::written, this, &DocumentManager::written);
    // Not at once, since that may destroy the file in the middle of its signal.
    connect(file.get(), &DocumentFile::becameIdle, this, [this] { m_closeLater.start(0); });
    m_undoGroup.addStack(&opened->undoStack());
    m_open.push_back({std::move(document), std::move(file)});
    emit added(opened);
    setCurrent(opened);
}

DocumentManager::Open &DocumentManager::entryOf(const Document &document)
{
    return *entryIn(m_open, document);
}

QList<Document *> DocumentManager::partsOf(const Document &document) const
{
    QList<Document *> parts = documents();
    parts.removeIf([&](const Document *other) { return other->container() != &document; });
    return parts;
}

void DocumentManager::saveContainerOf(Document &part)
{
    const Document *container = part.container();
    if (container && container->origin().isNative)
        fileOf(*container).save(DocumentFile::Naming::AsItIs);
    else if (container)
        emit message(tr("Saved the maze into its book, which has no file yet."));
}

bool DocumentManager::isClosing(const Document &document)
{
    const Document *container = document.container();
    return m_isQuitting || entryOf(document).isToClose
           || (container && entryOf(*container).isToClose);
}

/// Parts come first, since saving one changes its container.
QList<Document *> DocumentManager::documentsToClose()
{
    QList<Document *> closing = documents();
    closing.removeIf([this](const Document *document) { return !isClosing(*document); });
    std::ranges::stable_partition(closing, &Document::container);
    return closing;
}

// Closing may have to wait for a maze to grow and for files to be written, and the user can edit
// meanwhile. So nothing is remembered of a round but the answers Discard: whenever a wait ends,
// every document is looked at again, and only a round in which all are safe closes them.
void DocumentManager::continueClosing()
{
    const QList<Document *> closing = documentsToClose();
    if (m_isAsking || (closing.isEmpty() && !m_isQuitting))
        return;
    if (m_prompts.isUserBusy()) {
        m_closeLater.start(50);
        return;
    }
    {
        const QScopedValueRollback asking(m_isAsking, true);
        if (!std::ranges::all_of(closing,
                                 [this](Document *document) { return mayClose(*document); }))
            return;
    }
    // A question gives time for more to be opened, or for another Save to begin.
    const auto isWorking = [this](const Document *document) { return fileOf(*document).isBusy(); };
    if (closing != documentsToClose() || std::ranges::any_of(closing, isWorking)) {
        m_closeLater.start(50);
    } else if (m_isQuitting) {
        cancelClosing();
        emit readyToQuit();
    } else {
        for (Document *document : closing)
            remove(*document);
    }
}

bool DocumentManager::mayClose(Document &document)
{
    DocumentFile &file = fileOf(document);
    if (file.isBusy())
        return false;
    file.lookForFile();
    if (entryOf(document).isDiscarded || !document.hasUnsavedWork())
        return true;

    setCurrent(&document);
    switch (m_prompts.askToSave(document)) {
    case DocumentPrompts::Unsaved::Discard:
        entryOf(document).isDiscarded = true;
        return true;
    case DocumentPrompts::Unsaved::Save:
        file.save(DocumentFile::Naming::AsItIs, [this, &document](bool isSaved) {
            if (isSaved)
                saveContainerOf(document);
            else
                cancelClosing();
        });
        break;
    case DocumentPrompts::Unsaved::Cancel:
        cancelClosing();
        break;
    }
    return false;
}

void DocumentManager::cancelClosing()
{
    m_isQuitting = false;
    for (Open &entry : m_open)
        entry.isToClose = entry.isDiscarded = false;
}

void DocumentManager::remove(Document &document)
{
    // Whoever shows the documents picks the next one.
    emit aboutToClose(&document);
    if (m_current == &document)
        setCurrent(nullptr);
    const auto place = entryIn(m_open, document);
    const Open closed = std::move(*place);
    m_open.erase(place);
}

} // namespace mazewright
