#pragma once

#include "documents/mazedocument.h"

#include <QWidget>

namespace mazewright {

/// The maze's title, and buttons to open, save and export it.
class FilePanel : public QWidget
{
    Q_OBJECT

public:
    FilePanel(MazeDocument &document, const QList<QAction *> &fileActions,
              const QList<QAction *> &exportActions, QWidget *parent = nullptr);
};

} // namespace mazewright
