#pragma once

#include "book/pagination.h"
#include "book/typesetting.h"

// Where everything on a page goes, in millimetres. These are pure functions of the book, which the
// preview, the preflight and every kind of output share. They need a QGuiApplication.

namespace mazewright {

struct PlacedMaze
{
    int entry;
    bool isSolution;
    /// The space that it has, with its caption.
    Rect slot;
    Point origin;
    double cellSize;
};

/// As many filled stars as the level, out of five.
struct LevelMark
{
    Rect box;
    int level;
};

struct PageLayout
{
    std::vector<TextLine> texts;
    /// Lines to write on, and ornaments.
    std::vector<Edge> rules;
    std::vector<LevelMark> levelMarks;
    std::vector<PlacedMaze> mazes;
    /// Of the title page.
    std::optional<Rect> emblem;
};

PageLayout layOutPage(const Book &book, const Pagination &pagination, int number);

/// Width over height of the space that a puzzle gets. Throws Error, saying what to change, if the
/// layout leaves puzzles or solutions no room.
double puzzleAspect(const BookLayout &layout, const Pagination &pagination);

} // namespace mazewright
