#pragma once

#include "outline/motif.h"

#include <QObject>

#include <functional>

class QCheckBox;
class QComboBox;
class QFontComboBox;
class QFormLayout;
class QPlainTextEdit;
class QSlider;

namespace mazewright {

class PictureButton;
class ShapeList;

/// The rows of a form that choose a built-in shape, a text or a picture from a file.
class PictureChooser : public QObject
{
    Q_OBJECT

public:
    explicit PictureChooser(QFormLayout *form);

    /// Gives the choice, on any thread. The function throws Error if no picture is chosen yet.
    std::function<Motif()> motif() const;
    MaskOptions options() const;
    /// Whether the choice is best filled between its own lines.
    bool isDrawing() const;
    /// Disables "Light is inside" for this reason, or enables it.
    void setInvertObstacle(const QString &reason);
    PictureButton &file() const { return *m_file; }
    /// The shape's name, the text, or the name of the file.
    QString name() const;
    /// Empty unless the choice is a text.
    QStringList linesOfText() const;

signals:
    /// Another shape, picture or kind of source. edited() follows.
    void chosen();
    void edited();

private:
    enum Source { FromShape, FromText, FromFile };

    void takePicture();
    void showRows();

    bool m_isFileADrawing = false;
    QFormLayout *m_form;
    QComboBox *m_source;
    ShapeList *m_shape;
    QPlainTextEdit *m_text;
    QFontComboBox *m_font;
    PictureButton *m_file = nullptr;
    QSlider *m_threshold;
    QCheckBox *m_invert;
};

} // namespace mazewright
