#pragma once

#include "book/pagination.h"

namespace mazewright {

struct ContentsLine
{
    QString heading;
    int page = 0;
};

/// The own pages that have a title, the sections that no page of their name opens, and the
/// solutions.
std::vector<ContentsLine> contentsOf(const Book &book, const Pagination &pagination);

} // namespace mazewright
