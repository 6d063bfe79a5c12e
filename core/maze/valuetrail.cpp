#include "maze/valuetrail.h"

#include "base/error.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>
#include <optional>

namespace mazewright {

namespace {

constexpr std::array<std::string_view, 5> TrailIds{"multiples", "count", "even", "odd", "alphabet"};

std::optional<std::int64_t> wholeNumberIn(std::string_view text)
{
    int number = 0;
    const char *const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
    return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

} // namespace

ValueTrail ValueTrail::parse(std::string_view id)
{
    const std::size_t colon = id.find(':');
    const auto *const kind = std::ranges::find(TrailIds, id.substr(0, colon));
    ValueTrail trail{Kind(kind - TrailIds.begin())};
    if (kind == TrailIds.end() || trail.hasStep() != (colon != std::string_view::npos))
        throw Error(Text::tr("\"%1\" is not one of %2")
                        .arg(id)
                        .arg("multiples:N, count:N, even, odd, alphabet"));
    if (!trail.hasStep())
        return trail;
    const int least = trail.kind == Kind::Multiples ? 2 : 1;
    trail.step = int(wholeNumberIn(id.substr(colon + 1)).value_or(0));
    if (trail.step < least || trail.step > LargestStep)
        throw Error(Text::tr("\"%1\" needs a whole number from %2 to %3")
                        .arg(id)
                        .arg(least)
                        .arg(LargestStep));
    return trail;
}

std::string ValueTrail::id() const
{
    return std::string(TrailIds[std::size_t(kind)]) + (hasStep() ? ':' + std::to_string(step) : "");
}

std::string ValueTrail::valueAt(int moves) const
{
    return kind == Kind::Alphabet ? std::string(1, char('A' + moves % 26))
                                  : std::to_string(step * (moves + 1));
}

bool ValueTrail::allows(std::string_view from, std::string_view to) const
{
    if (kind == Kind::Alphabet)
        return from.size() == 1 && from[0] >= 'A' && from[0] <= 'Z'
               && to == valueAt(from[0] - 'A' + 1);
    const std::optional<std::int64_t> value = wholeNumberIn(to);
    if (!value)
        return false;
    if (kind == Kind::Count)
        return wholeNumberIn(from) == *value - step;
    return kind == Kind::Multiples ? *value % step == 0 : (*value % 2 == 0) == (kind == Kind::Even);
}

Text ValueTrail::instruction() const
{
    switch (kind) {
    case Kind::Multiples:
        return Text::tr("Step only on multiples of %1.").arg(step);
    case Kind::Count:
        return Text::tr("Count your way through: %1, %2, %3 and so on.")
            .arg(step)
            .arg(2 * step)
            .arg(3 * step);
    case Kind::Even:
        return Text::tr("Step only on even numbers.");
    case Kind::Odd:
        return Text::tr("Step only on odd numbers.");
    case Kind::Alphabet:
        break;
    }
    return Text::tr("Follow the alphabet. After Z comes A again.");
}

} // namespace mazewright
