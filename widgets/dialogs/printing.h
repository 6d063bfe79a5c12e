#pragma once

#include "book/book.h"

#include <QImage>

#include <functional>

class QWidget;

namespace mazewright {

/// A preview with page set-up, a solution page, guides and a poster size, from which the maze is
/// printed.
void previewAndPrint(QWidget *parent, const Puzzle &puzzle);

/// Asks for a printer and pages, and prints them.
void askAndPrint(QWidget *parent, const Book &book);

/// Puts the maze on the clipboard as a picture, and as SVG for programs that take that.
bool copyAsPicture(QWidget *parent, const Puzzle &puzzle, bool withSolution);

/// The same for whatever `draw` gives, on another thread: a bitmap and its SVG.
bool copyDrawing(QWidget *parent,
                 const std::function<std::pair<QImage, QByteArray>(Progress &)> &draw);

} // namespace mazewright
