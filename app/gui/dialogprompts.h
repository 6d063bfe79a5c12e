#pragma once

#include "documents/documentprompts.h"

#include <QCoreApplication>

class QWidget;

namespace mazewright {

/// Asks the documents' questions in dialogs over a window.
class DialogPrompts final : public DocumentPrompts
{
    Q_DECLARE_TR_FUNCTIONS(mazewright::DialogPrompts)

public:
    explicit DialogPrompts(QWidget *window)
        : m_window(window)
    {}

    bool isUserBusy() const override;
    Unsaved askToSave(const Document &document) override;
    QString askSavePath(const Document &document) override;
    Conflict askToOverwrite(const Document &document) override;
    bool askToReload(const Document &document) override;
    void showFailure(const QString &what, const QString &why) override;

private:
    QWidget *m_window;
};

} // namespace mazewright
