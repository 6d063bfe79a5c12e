#pragma once

#include "formats/source.h"
#include "rules/ruleplan.h"

namespace mazewright {

// What a teacher types for a maze's rules.

/// Its characters as a reader counts them, less punctuation.
Message messageOf(const QString &text);
QString textOf(const Message &message);

/// From rows of a question, its right answer and any wrong ones, as a spreadsheet saves or copies
/// them. Throws Error with the line and the cause.
std::vector<QuizItem> readQuestions(const Source &source);
/// Which reads back the same.
QString textOf(const std::vector<QuizItem> &questions);

} // namespace mazewright
