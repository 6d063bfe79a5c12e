#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>

namespace mazewright {

/// Takes a line apart at spaces, of which there may be any number.
class Words
{
public:
    explicit Words(std::string_view line)
        : m_rest(line)
    {}

    /// Empty after the last.
    std::string_view next()
    {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(Spaces), m_rest.size()));
        const std::string_view word = m_rest.substr(0, m_rest.find_first_of(Spaces));
        m_rest.remove_prefix(word.size());
        return word;
    }

    /// Nothing if the next word is no whole number.
    std::optional<int> nextNumber()
    {
        const std::string_view word = next();
        int number = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
        return error == std::errc() && end == word.data() + word.size() ? std::optional(number)
                                                                        : std::nullopt;
    }

    bool isAtEnd() const { return m_rest.find_first_not_of(Spaces) == std::string_view::npos; }
    /// All after the space that follows the last word.
    std::string_view rest() const { return m_rest.substr(m_rest.empty() ? 0 : 1); }

private:
    static constexpr const char *Spaces = " \t";

    std::string_view m_rest;
};

} // namespace mazewright
