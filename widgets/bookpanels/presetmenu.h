#pragma once

#include "book/book.h"

#include <QMenu>

namespace mazewright {

/// The kinds of book to start from, as thumbnails. Each has an action named "preset-" and its id.
QMenu *newPresetMenu(QWidget *parent, const std::function<void(const Book &empty)> &create);

} // namespace mazewright
