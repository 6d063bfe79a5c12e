#pragma once

#include "outline/outline.h"

#include <QObject>

#include <functional>

class QCheckBox;
class QComboBox;
class QFontComboBox;
class QFormLayout;
class QPlainTextEdit;
class QPushButton;
class QSlider;

namespace mazewright {

/// The rows of a form that choose a built-in shape, a text or a picture from a file.
class PictureChooser : public QObject
{
    Q_OBJECT

public:
    explicit PictureChooser(QFormLayout *form);

    /// Draws the choice, on any thread. The function throws Error if there is nothing to draw.
    std::function<Outline()> maker() const;
    /// The shape's name, the text, or the name of the file.
    QString name() const;
    /// Empty unless the choice is a text.
    QStringList linesOfText() const;

signals:
    void edited();

private:
    enum Source { FromShape, FromText, FromFile };

    void browse();
    void showRows();

    QImage m_picture;
    QString m_pictureName;
    QFormLayout *m_form;
    QComboBox *m_source;
    QComboBox *m_shape;
    QPlainTextEdit *m_text;
    QFontComboBox *m_font;
    QPushButton *m_browse;
    QSlider *m_threshold;
    QCheckBox *m_invert;
};

} // namespace mazewright
