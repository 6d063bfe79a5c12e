#include "base/text.h"

namespace mazewright {
namespace {

std::string withAllReplaced(std::string text, std::string_view before, std::string_view after)
{
    for (auto at = text.find(before); at != std::string::npos;
         at = text.find(before, at + after.size())) {
        text.replace(at, before.size(), after);
    }
    return text;
}

} // namespace

std::string englishPlural(std::string source, int count)
{
    return withAllReplaced(std::move(source), "(s)", count == 1 ? "" : "s");
}

Text Text::tr(std::string source, const char *disambiguation, int count)
{
    Text text = verbatim(std::move(source));
    text.m_disambiguation = disambiguation;
    text.m_count = count;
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
    std::string pattern = m_source;
    if (m_translatable && translate)
        pattern = translate(m_source.c_str(), m_disambiguation, m_count);
    else if (m_count >= 0)
        pattern = withAllReplaced(englishPlural(m_source, m_count), "%n", std::to_string(m_count));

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
