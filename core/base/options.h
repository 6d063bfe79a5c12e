#pragma once

#include "base/text.h"

#include <map>
#include <variant>

namespace mazewright {

/// One setting of an algorithm, described so that docks, --help and tests can all be built from it.
struct Option
{
    struct Choice
    {
        std::string_view id;
        Text name;
    };
    /// The first choice is the default.
    using Choices = std::vector<Choice>;

    struct Range
    {
        double minimum = 0;
        double maximum = 0;
        double standard = 0;
        bool whole = true;
    };

    std::string_view id;
    Text name;
    std::variant<Range, Choices> values;
};

/// Values by option id, as typed or stored. Options that are left out take their defaults.
using OptionTexts = std::map<std::string, std::string, std::less<>>;

/// A checked value for each of an algorithm's options.
class OptionValues
{
public:
    /// Throws Error for an unknown option or a value that is not allowed.
    OptionValues(const std::vector<Option> &options, const OptionTexts &given);

    double number(std::string_view id) const;
    int whole(std::string_view id) const { return int(number(id)); }
    std::string_view choice(std::string_view id) const;

private:
    std::map<std::string_view, std::variant<double, std::string_view>> m_values;
};

/// The shortest decimal text that reads back as this value, in any locale.
std::string formatNumber(double value);

} // namespace mazewright
