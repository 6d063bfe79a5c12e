#include "documents/documentfile.h"

#include "base/error.h"
#include "qtbase/files.h"
#include "qtbase/qtext.h"

#include <QFileInfo>

#include <utility>

namespace mazewright {

DocumentFile::DocumentFile(Document &document, DocumentPrompts &prompts, Finder findOpen)
    : m_document(document)
    , m_prompts(prompts)
    , m_findOpen(std::move(findOpen))
    , m_autosave(document)
{
    m_lookAgain.setSingleShot(true);
    m_lookAgain.setInterval(200);
    connect(&m_lookAgain, &QTimer::timeout, this, &DocumentFile::followDisk);
    connect(&m_watcher, &FileWatcher::touched, this, &DocumentFile::followDisk);
    connect(&m_job, &Job::failed, this, &DocumentFile::fail);
    connect(&m_autosave, &Autosave::failed, this, [this](const QString &reason) {
        emit message(tr("Your changes are not safe from a crash: %1.").arg(reason));
    });
    acceptFile();
}

void DocumentFile::save(Naming naming, Done done)
{
    m_waiting.push_back({naming, std::move(done)});
    startNextSave();
}

void DocumentFile::lookForFile()
{
    m_document.setFileMissing(m_watcher.state() == FileWatcher::State::Missing);
}

void DocumentFile::takeOver(std::shared_ptr<RecoveryFile> recovered)
{
    m_document.markModified();
    // Whatever was written to the file after the crash has not been seen here.
    if (QFileInfo(m_document.origin().path).lastModified() > recovered->time())
        m_watcher.forget();
    m_autosave.supersede(std::move(recovered));
}

void DocumentFile::startNextSave()
{
    if (m_isWorking || m_waiting.empty())
        return;
    m_isWorking = true;
    m_current = std::move(m_waiting.front());
    m_waiting.pop_front();
    emit message(tr("Saving %1…").arg(m_document.name()));
    m_document.whenSettled([this] { saveSettled(); });
}

void DocumentFile::saveSettled()
{
    if (Document::Update store = m_document.storing(); store && m_current->naming == Naming::AsItIs)
        run(tr("%1 was not saved.").arg(m_document.name()), std::move(store));
    else if (const QString path = choosePath(m_current->naming); !path.isEmpty())
        write(path);
    else
        finish(false);
}

QString DocumentFile::choosePath(Naming naming)
{
    if (naming == Naming::Ask || !m_document.origin().isNative)
        return askNewPath();
    if (const FileWatcher::State state = m_watcher.state();
        state == FileWatcher::State::AsKnown || state == FileWatcher::State::Missing)
        return m_document.origin().path;
    switch (m_prompts.askToOverwrite(m_document)) {
    case DocumentPrompts::Conflict::Overwrite:
        return m_document.origin().path;
    case DocumentPrompts::Conflict::SaveElsewhere:
        return askNewPath();
    case DocumentPrompts::Conflict::Cancel:
        break;
    }
    return {};
}

QString DocumentFile::askNewPath()
{
    QString path = m_prompts.askSavePath(m_document);
    const Document *open = m_findOpen(path);
    if (!open || open == &m_document)
        return path;
    m_prompts.showFailure(
        tr("%1 was not written.").arg(QFileInfo(path).fileName()),
        tr("It is open in another tab. Close that first, or choose another name."));
    return {};
}

void DocumentFile::write(const QString &path)
{
    run(tr("%1 was not written.").arg(QFileInfo(path).fileName()),
        [this, path, encode = m_document.encoder(),
         revision = m_document.revision()](Progress &progress) {
            writeFile(path, encode(progress));
            return [this, path, revision] {
                m_watcher.watch(path);
                m_document.markSaved({path, true}, revision);
                emit written(path);
                emit message(tr("Saved %1.").arg(m_document.name()));
            };
        });
}

// A document with nothing to lose follows its file. Any other asks. A change that is not read in,
// for whatever reason, is not asked about again until a Save would replace it.
void DocumentFile::followDisk()
{
    if (isBusy() || m_prompts.isUserBusy()) {
        m_lookAgain.start();
        return;
    }
    lookForFile();
    if (m_watcher.state() != FileWatcher::State::Changed)
        return;

    m_isWorking = true;
    const bool reloads = !m_document.hasUnsavedWork() || m_prompts.askToReload(m_document);
    acceptFile();
    if (!reloads) {
        m_watcher.passOver();
        m_document.markModified();
        finish(false);
        return;
    }
    run(tr("%1 has changed, and could not be read again.").arg(m_document.name()),
        [this, reload = m_document.reloading(),
         revision = m_document.revision()](Progress &progress) {
            return [this, revision, apply = reload(progress)] {
                // The user has gone on while the file was being read, so it is looked at afresh.
                if (revision != m_document.revision() || !m_waiting.empty()
                    || m_prompts.isUserBusy()) {
                    m_watcher.forget();
                    m_lookAgain.start();
                    return;
                }
                apply();
                emit message(
                    tr("Reloaded %1, which another program changed.").arg(m_document.name()));
            };
        });
}

void DocumentFile::run(const QString &failure, Document::Update update)
{
    m_failure = failure;
    m_job.start(std::move(update), [this](const std::function<void()> &apply) {
        try {
            apply();
        } catch (const Error &error) {
            fail(toQString(error.text()));
            return;
        }
        finish(true);
    });
}

void DocumentFile::fail(const QString &reason)
{
    // After a failed reload, the document is the only good copy.
    if (!m_current) {
        m_watcher.passOver();
        m_document.markModified();
    }
    m_prompts.showFailure(m_failure, toSentence(verbatim(reason)));
    finish(false);
}

void DocumentFile::finish(bool isDone)
{
    const std::optional<Save> ended = std::exchange(m_current, std::nullopt);
    m_isWorking = false;
    if (ended && !isDone)
        emit message({});
    if (ended && ended->done)
        ended->done(isDone);
    startNextSave();
    if (!isBusy())
        emit becameIdle();
}

} // namespace mazewright
