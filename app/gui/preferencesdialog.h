#pragma once

#include <QDialog>

namespace mazewright {

/// Each choice is stored as it is made, and a theme shows at once.
class PreferencesDialog : public QDialog
{
    Q_OBJECT

public:
    explicit PreferencesDialog(QWidget *parent);
};

} // namespace mazewright
