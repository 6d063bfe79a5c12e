#pragma once

#include <QObject>
#include <QSizeF>

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace mazewright {

/// Rows in a form for a page's size, which may be picked or typed, and which way up it is.
class PaperChooser : public QObject
{
    Q_OBJECT

public:
    explicit PaperChooser(QFormLayout *form);

    /// In millimetres. Throws Error if what was typed is no size.
    QSizeF paper() const;
    void setPaper(QSizeF paper);
    void setObstacle(const QString &reason);

signals:
    /// By the user.
    void edited();

private:
    QComboBox *m_size;
    QCheckBox *m_landscape;
};

} // namespace mazewright
