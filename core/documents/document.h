#pragma once

#include "base/progress.h"

#include <QObject>
#include <QUndoStack>

#include <cstdint>
#include <functional>

namespace mazewright {

/// Something on show that is not yet part of its document: a growing maze, a half-typed field.
class PendingWork
{
public:
    virtual ~PendingWork() = default;

    virtual bool isPending() const = 0;
    /// Brings it into the document, or sees it given up, and then calls `done` without fail.
    virtual void settle(std::function<void()> done) = 0;
};

/// Steps with the same gesture, one after the other, are merged. 0 is none.
using Gesture = std::uint64_t;

/// Anything that is open in a tab: a value with a history, a name and perhaps a file. A subclass
/// says how the value becomes bytes and back, and DocumentFile does the rest.
class Document : public QObject
{
    Q_OBJECT

public:
    enum class Kind { Maze, Book };

    struct Origin
    {
        /// Absolute. Empty if there is no file.
        QString path;
        /// Only Mazewright's own files are saved over. Saving an import asks for a new name.
        bool isNative = false;
    };

    // Both run on a worker, so they own a snapshot of all that they use, and may throw Error.
    using Encoder = std::function<QByteArray(Progress &)>;
    /// Returns the step that makes the change, on the document's own thread.
    using Update = std::function<std::function<void()>(Progress &)>;

    ~Document() override;

    virtual Kind kind() const = 0;
    /// For its tab and for messages.
    virtual QString name() const;
    /// What is printed on it.
    virtual QString title() const = 0;
    const Origin &origin() const { return m_origin; }

    QUndoStack &undoStack() { return m_undoStack; }
    /// Changes made under one gesture, such as a drag, are one undo step.
    Gesture beginGesture() { return ++m_lastGesture; }
    /// Grows with every change, undo and redo.
    std::uint64_t revision() const { return m_revision; }

    bool isModified() const { return !m_undoStack.isClean() || m_isFileMissing || m_isSetUpNew; }
    /// The document as it was at this revision is now in that place.
    void markSaved(const Origin &origin, std::uint64_t revision);
    /// No step of the history is what is saved.
    void markModified() { m_undoStack.resetClean(); }
    void setFileMissing(bool isMissing);

    /// May be null. It must be taken away again before it is destroyed.
    void setPendingWork(PendingWork *work) { m_pendingWork = work; }
    bool hasUnsavedWork() const;
    /// Takes back the newest change. If that is still pending it is settled first, and so can be
    /// redone.
    void undoLatest();
    /// As PendingWork::settle().
    void whenSettled(std::function<void()> done);

    virtual Encoder encoder() const = 0;
    /// What a crash must not take. Null if there is nothing to lose.
    virtual Encoder recoveryEncoder() const { return isModified() ? encoder() : nullptr; }
    /// Reads the file again, as an undo step.
    virtual Update reloading() = 0;

    /// The document that this one is a part of, and cannot outlive. Null for most.
    virtual Document *container() const { return nullptr; }
    /// Puts this part into its container. Null if it has no place there.
    virtual Update storing() { return nullptr; }

signals:
    /// The name, the origin or the modified state may be new.
    void stateChanged();
    /// recoveryEncoder() may give something else.
    void unsavedWorkChanged();
    /// By markSaved(), if nothing has changed since.
    void saved();

protected:
    Document(Origin origin, QString untitledName);
    /// Something has changed that is saved with the document, but is no step of its history.
    void markSetUpNew(bool isNew);

    void setUntitledName(const QString &name) { m_untitledName = name; }

private:
    Origin m_origin;
    QString m_untitledName;
    QUndoStack m_undoStack;
    Gesture m_lastGesture = 0;
    std::uint64_t m_revision = 0;
    bool m_isFileMissing = false;
    bool m_isSetUpNew = false;
    PendingWork *m_pendingWork = nullptr;
};

} // namespace mazewright
