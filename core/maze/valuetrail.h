#pragma once

#include "base/text.h"

#include <string>
#include <string_view>

namespace mazewright {

/// Which values a walker may step on, or from which to which.
struct ValueTrail
{
    enum class Kind { Multiples, Count, Even, Odd, Alphabet };
    static constexpr int LargestStep = 100;

    Kind kind = Kind::Even;
    /// Of multiples and of counting.
    int step = 1;

    /// From such as "multiples:3" or "odd". Throws Error.
    static ValueTrail parse(std::string_view id);
    std::string id() const;
    bool hasStep() const { return kind == Kind::Multiples || kind == Kind::Count; }
    /// Each value follows from the one before.
    bool isOrdered() const { return kind == Kind::Count || kind == Kind::Alphabet; }
    /// The value of an ordered trail after so many moves.
    std::string valueAt(int moves) const;
    bool allows(std::string_view from, std::string_view to) const;
    Text instruction() const;

    bool operator==(const ValueTrail &) const = default;
};

} // namespace mazewright
