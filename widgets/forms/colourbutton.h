#pragma once

#include <QToolButton>

namespace mazewright {

/// Shows a colour, and asks for another at a click.
class ColourButton : public QToolButton
{
    Q_OBJECT

public:
    explicit ColourButton(const QString &name);

    void setColour(const QColor &colour);

signals:
    /// By the user. It is opaque.
    void chosen(const QColor &colour);

private:
    QColor m_colour;
};

} // namespace mazewright
