#pragma once

#include "base/random.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazewright {

/// One question of a list, in UTF-8.
struct QuizItem
{
    static constexpr int MostInList = 200;
    static constexpr int LongestText = 200;

    std::string question;
    std::string right;
    /// May be empty.
    std::vector<std::string> wrong;

    bool operator==(const QuizItem &) const = default;
};

/// A kind of sum to make up.
struct Sums
{
    enum class Kind { Add, Subtract, Multiply, Divide };
    static constexpr int Largest = 1000;

    Kind kind = Kind::Add;
    /// The largest sum, or number to subtract from; or the largest factor.
    int limit = 20;

    /// From such as "add:20". Throws Error.
    static Sums parse(std::string_view id);
    std::string id() const;
    /// As different as the limit allows, each with two likely slips.
    std::vector<QuizItem> madeUp(int count, Random &random) const;

    bool operator==(const Sums &) const = default;
};

/// Gives each question that has no wrong answers some: slips if its answer is a whole number, and
/// otherwise the answers to other questions. Throws Error if there are none to be had.
std::vector<QuizItem> withWrongAnswers(std::vector<QuizItem> list, Random &random);

/// The answer to a question such as Sums makes up. Missing for any other.
std::optional<std::string> answerToSum(std::string_view question);

} // namespace mazewright
