#pragma once

#include "documents/mazedocument.h"

#include <QWidget>

namespace mazewright {

/// The look of the open maze. Every change is an undo step.
class LookPanel : public QWidget
{
    Q_OBJECT

public:
    explicit LookPanel(MazeDocument &document, QWidget *parent = nullptr);
};

} // namespace mazewright
