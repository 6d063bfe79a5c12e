#pragma once

#include "puzzle/puzzle.h"
#include "solvers/solverrun.h"

namespace mazewright {

/// A ready puzzle, or a case that shows how solvers differ.
struct Sample
{
    enum class Kind { Puzzle, Race };

    /// Also the name of its file in resources/samples.
    std::string_view id;
    Text name;
    Text lesson;
    Kind kind = Kind::Race;

    /// The caption of a race is the lesson in the user's language.
    Puzzle load() const;
};

const std::vector<Sample> &samples();

bool isLessonOfSample(const QString &caption);

} // namespace mazewright
