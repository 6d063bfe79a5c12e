#pragma once

#include <QStringView>

#include <vector>

namespace mazewright {

/// The cells of a line, as views into it, without their quotes and the spaces around them. With a
/// null separator each character is a cell; with a space, each word. Stops after `most`.
std::vector<QStringView> splitCells(QStringView line, QChar separator, std::size_t most);

/// The numbers in a line of nothing but whole numbers, separators, quotes and parentheses.
/// Empty for any other line, and for one with more than `most`.
std::vector<int> numbersInLine(QStringView line, std::size_t most);

} // namespace mazewright
