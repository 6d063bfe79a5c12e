#pragma once

#include <QByteArrayView>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <concepts>
#include <string_view>
#include <vector>

namespace mazewright {

/// Collects text with millions of numbers in it, and allocates nothing for any of them.
class TextBuffer
{
public:
    /// Numbers are rounded to this many decimals, and have no zeros at the end of those.
    explicit TextBuffer(int decimals)
    {
        for (int place = 0; place < decimals; ++place)
            m_unit *= 10;
    }

    QByteArrayView bytes() const { return {m_text.data(), qsizetype(m_size)}; }
    void clear() { m_size = 0; }

    TextBuffer &operator<<(std::string_view text)
    {
        std::ranges::copy(text, roomFor(text.size()));
        m_size += text.size();
        return *this;
    }

    TextBuffer &operator<<(std::integral auto number)
    {
        constexpr std::size_t mostDigits = 20;
        char *const first = roomFor(mostDigits);
        m_size += std::to_chars(first, first + mostDigits, number).ptr - first;
        return *this;
    }

    TextBuffer &operator<<(double number)
    {
        if (const auto whole = std::int64_t(number); double(whole) == number)
            return *this << whole;
        const std::int64_t units = std::llround(number * double(m_unit));
        if (units < 0)
            *this << "-";
        *this << std::abs(units) / m_unit;
        std::int64_t rest = std::abs(units) % m_unit;
        if (rest != 0)
            *this << ".";
        for (; rest != 0; rest = rest * 10 % m_unit)
            *this << rest * 10 / m_unit;
        return *this;
    }

private:
    char *roomFor(std::size_t count)
    {
        if (m_text.size() < m_size + count)
            m_text.resize(2 * (m_size + count));
        return m_text.data() + m_size;
    }

    std::vector<char> m_text;
    std::size_t m_size = 0;
    std::int64_t m_unit = 1;
};

} // namespace mazewright
