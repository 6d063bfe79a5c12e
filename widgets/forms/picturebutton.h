#pragma once

#include <QImage>
#include <QPushButton>

class QFormLayout;
class QLabel;

namespace mazewright {

/// A row of a form that loads the user's picture, with a row below for any warning about it.
class PictureButton : public QPushButton
{
    Q_OBJECT

public:
    explicit PictureButton(QFormLayout *form);

    /// Null until one is loaded.
    const QImage &picture() const { return m_picture; }
    /// Without its suffix.
    const QString &name() const { return m_name; }

    /// A failure is shown, and leaves the picture as it was.
    void load(const QString &path);
    void take(const QImage &picture, const QString &name);

signals:
    void loaded();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void adopt(const QImage &picture, const QString &fileName, const QString &warning);

    QImage m_picture;
    QString m_name;
    QLabel *m_warning;
};

} // namespace mazewright
