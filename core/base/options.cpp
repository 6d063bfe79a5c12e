#include "base/options.h"

#include "base/catalogue.h"
#include "base/error.h"

#include <array>
#include <charconv>
#include <cmath>

namespace mazewright {
namespace {

double parseNumber(std::string_view id, const Option::Range &range, std::string_view text)
{
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool isNumber = error == std::errc() && end == text.data() + text.size();
    if (isNumber && value >= range.minimum && value <= range.maximum
        && (!range.whole || value == std::floor(value)))
        return value;
    const Text message = range.whole
                             ? Text::tr("%1 must be a whole number from %2 to %3, not \"%4\"")
                             : Text::tr("%1 must be a number from %2 to %3, not \"%4\"");
    throw Error(message.arg(id)
                    .arg(formatNumber(range.minimum))
                    .arg(formatNumber(range.maximum))
                    .arg(text));
}

auto parseChoice(std::string_view id, const Option::Choices &choices, std::string_view text)
{
    if (const auto *choice = findById(choices, text))
        return choice->id;
    throw Error(
        Text::tr("%1 must be one of %2, not \"%3\"").arg(id).arg(listIds(choices)).arg(text));
}

} // namespace

OptionValues::OptionValues(const std::vector<Option> &options, const OptionTexts &given)
{
    for (const auto &[id, text] : given) {
        if (options.empty())
            throw Error(Text::tr("there is no option \"%1\"; this algorithm has none").arg(id));
        if (!findById(options, id)) {
            throw Error(Text::tr("there is no option \"%1\"; choose from %2")
                            .arg(id)
                            .arg(listIds(options)));
        }
    }
    for (const Option &option : options) {
        const auto text = given.find(option.id);
        const bool isGiven = text != given.end();
        if (const auto *range = std::get_if<Option::Range>(&option.values)) {
            m_values[option.id] =
                isGiven ? parseNumber(option.id, *range, text->second) : range->standard;
        } else {
            const auto &choices = std::get<Option::Choices>(option.values);
            m_values[option.id] =
                isGiven ? parseChoice(option.id, choices, text->second) : choices.front().id;
        }
    }
}

double OptionValues::number(std::string_view id) const
{
    return std::get<double>(m_values.at(id));
}

std::string_view OptionValues::choice(std::string_view id) const
{
    return std::get<std::string_view>(m_values.at(id));
}

std::string formatNumber(double value)
{
    std::array<char, 400> digits{};
    char *const first = digits.data();
    return {first,
            std::to_chars(first, first + digits.size(), value, std::chars_format::fixed).ptr};
}

} // namespace mazewright
