#pragma once

#include "documents/recoveryfile.h"

#include <QDialog>

class QListWidget;

namespace mazewright {

/// Lists the work that crashes have left behind, to restore one piece or to discard some.
class RecoveryDialog : public QDialog
{
    Q_OBJECT

public:
    RecoveryDialog(std::vector<std::shared_ptr<RecoveryFile>> files, QWidget *parent);

    /// Once the dialog is accepted.
    std::shared_ptr<RecoveryFile> chosen() const;

private:
    void discardChosen();

    std::vector<std::shared_ptr<RecoveryFile>> m_files;
    QListWidget *m_list;
};

} // namespace mazewright
