#include "documents/document.h"

#include <QFileInfo>

#include <utility>

namespace mazewright {

Document::Document(Origin origin, QString untitledName)
    : m_origin(std::move(origin))
    , m_untitledName(std::move(untitledName))
{
    connect(&m_undoStack, &QUndoStack::indexChanged, this, [this] {
        ++m_revision;
        emit unsavedWorkChanged();
    });
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::stateChanged);
    connect(this, &Document::stateChanged, this, &Document::unsavedWorkChanged);
}

Document::~Document()
{
    // The stack clears itself as it goes, when the subclass is already gone.
    m_undoStack.disconnect(this);
}

QString Document::name() const
{
    return m_origin.path.isEmpty() ? m_untitledName : QFileInfo(m_origin.path).fileName();
}

void Document::markSaved(const Origin &origin, std::uint64_t revision)
{
    m_origin = origin;
    m_isFileMissing = false;
    if (revision == m_revision) {
        m_undoStack.setClean();
        emit saved();
    } else {
        markModified();
    }
    emit stateChanged();
}

void Document::markSetUpNew(bool isNew)
{
    if (isNew)
        ++m_revision;
    if (std::exchange(m_isSetUpNew, isNew) || isNew) {
        emit stateChanged();
        emit unsavedWorkChanged();
    }
}

void Document::setFileMissing(bool isMissing)
{
    if (std::exchange(m_isFileMissing, isMissing) != isMissing)
        emit stateChanged();
}

bool Document::hasUnsavedWork() const
{
    return isModified() || (m_pendingWork && m_pendingWork->isPending());
}

void Document::undoLatest()
{
    if (!m_pendingWork || !m_pendingWork->isPending()) {
        m_undoStack.undo();
        return;
    }
    m_pendingWork->settle([this, before = m_revision] {
        if (m_revision != before)
            m_undoStack.undo();
    });
}

void Document::whenSettled(std::function<void()> done)
{
    if (m_pendingWork)
        m_pendingWork->settle(std::move(done));
    else
        done();
}

} // namespace mazewright
