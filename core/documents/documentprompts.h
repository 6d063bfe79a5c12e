#pragma once

#include "documents/document.h"

namespace mazewright {

/// The questions that keep work from being lost. The window asks them with dialogs.
class DocumentPrompts
{
public:
    enum class Unsaved { Save, Discard, Cancel };
    enum class Conflict { Overwrite, SaveElsewhere, Cancel };

    virtual ~DocumentPrompts() = default;

    /// A dialog or a menu is open. It may be working on a document, which must then be neither
    /// swapped nor closed.
    virtual bool isUserBusy() const = 0;

    virtual Unsaved askToSave(const Document &document) = 0;
    /// Empty if the user cancels.
    virtual QString askSavePath(const Document &document) = 0;
    /// Saving would replace what another program has written.
    virtual Conflict askToOverwrite(const Document &document) = 0;
    /// Another program has changed the file of a document with unsaved work.
    virtual bool askToReload(const Document &document) = 0;
    virtual void showFailure(const QString &what, const QString &why) = 0;
};

} // namespace mazewright
