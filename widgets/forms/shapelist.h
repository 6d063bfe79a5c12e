#pragma once

#include "outline/motif.h"

#include <QListWidget>

namespace mazewright {

/// Thumbnails of the built-in shapes, and after them of the installed line art.
class ShapeList : public QListWidget
{
    Q_OBJECT

public:
    explicit ShapeList(QWidget *parent = nullptr);

    /// A shape's id, or a character of the line art.
    void select(const QString &id);
    Motif motif() const;
    QString name() const;
};

} // namespace mazewright
