#pragma once

#include "book/book.h"

// The .mazebook file: JSON that holds the mazes themselves. docs/formats.md describes every key.

namespace mazewright {

QByteArray encodeBook(const Book &book);

/// Both throw Error, naming the file, the place and the cause.
Book decodeBook(const QByteArray &bytes, const QString &name);
Book loadBook(const QString &path);

/// By its name or by its first bytes, so that even a damaged book is reported as one.
bool isBookFile(const QString &path);

} // namespace mazewright
