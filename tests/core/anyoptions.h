#pragma once

#include "base/options.h"
#include "support/arbitrary.h"

namespace mazewright {

/// For each option its default, one of its extremes or one of its choices. Only inside rc::check.
inline OptionTexts anyOptions(const std::vector<Option> &options)
{
    OptionTexts texts;
    for (const Option &option : options) {
        std::vector<std::string> values;
        if (const auto *range = std::get_if<Option::Range>(&option.values)) {
            for (const double value : {range->standard, range->minimum, range->maximum})
                values.push_back(formatNumber(value));
        } else {
            for (const Option::Choice &choice : std::get<Option::Choices>(option.values))
                values.emplace_back(choice.id);
        }
        texts.emplace(option.id, values[anyNumber(0, int(values.size()) - 1)]);
    }
    return texts;
}

} // namespace mazewright
