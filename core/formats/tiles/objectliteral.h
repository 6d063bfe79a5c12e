#pragma once

#include "formats/source.h"

#include <QJsonValue>

namespace mazewright {

/// A JSON file, or else an object of the bracketed values in a program, as JavaScript and Python
/// write them: keys need no quotes, and any word but a number or a truth is text. Throws Error.
QJsonValue readObjectLiterals(const Source &source);

} // namespace mazewright
