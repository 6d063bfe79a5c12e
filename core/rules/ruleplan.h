#pragma once

#include "maze/rules.h"
#include "rules/quiz.h"

#include <algorithm>

namespace mazewright {

/// The rules that a new maze is to have.
struct RulePlan
{
    static constexpr int LongestMessage = 500;

    // 0 asks for none, and so does 1 floor or start.
    int floors = 0;
    int starts = 0;
    int portals = 0;
    int keys = 0;
    int checkpoints = 0;
    int arrows = 0;
    Message message;
    std::optional<ValueTrail> trail;
    /// Only the values show where the trail runs.
    bool hasNoWalls = false;
    std::vector<QuizItem> questions;
    std::optional<Sums> sums;

    bool asksQuestions() const { return sums || !questions.empty(); }
    /// Its cells are for reading, so they have to be few and large.
    bool fillsCells() const { return trail || asksQuestions(); }
    int letterCount() const { return int(message.size() - std::ranges::count(message, " ")); }

    bool operator==(const RulePlan &) const = default;
};

} // namespace mazewright
