#include "text.h"

namespace mazewright {

Text Text::tr(std::string source)
{
    Text text = verbatim(std::move(source));
    text.m_translatable = true;
    return text;
}

Text Text::verbatim(std::string text)
{
    Text result;
    result.m_source = std::move(text);
    return result;
}

Text Text::arg(Text value) const
{
    Text text = *this;
    text.m_arguments.push_back(std::move(value));
    return text;
}

std::string Text::toString(const Translator &translate) const
{
    const std::string pattern = m_translatable && translate ? translate(m_source) : m_source;
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto index =
            pattern[i] == '%' ? std::size_t(pattern[i + 1] - '1') : std::string::npos;
        if (index < m_arguments.size()) {
            result += m_arguments[index].toString(translate);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

} // namespace mazewright
