#pragma once

#include "base/progress.h"
#include "book/book.h"
#include "book/pagination.h"

namespace mazewright {

struct Finding
{
    static constexpr int OnCover = -1;

    /// 0 if it concerns the whole book.
    int page = 0;
    /// What is wrong and what to change.
    Text problem;

    /// With the page's number in front.
    Text message() const;
};

/// What would spoil the printed book, in order of page. Needs a QGuiApplication. Throws Cancelled.
std::vector<Finding> preflight(const Book &book, const Progress &progress = {});

/// Only what concerns this page.
std::vector<Text> faultsOfPage(const Book &book, const Pagination &pagination, int number);

/// The page count and, for a book that is to be bound, its inside margin, cover and spine.
Text summaryOf(const Book &book);

} // namespace mazewright
