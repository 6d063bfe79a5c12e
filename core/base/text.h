#pragma once

#include <functional>
#include <string>
#include <vector>

namespace mazewright {

/// Words for the user, kept untranslated until they are shown, so that layers without Qt can speak.
class Text
{
public:
    using Translator = std::function<std::string(const std::string &source)>;

    Text() = default;

    /// English source text with placeholders %1 to %9. lupdate collects these calls.
    static Text tr(std::string source);
    /// UTF-8 that is shown as it is: a file name, an id, something the user typed.
    static Text verbatim(std::string text);

    /// Fills the next placeholder. Arguments are never searched for placeholders themselves.
    Text arg(Text value) const;
    Text arg(std::string_view value) const { return arg(verbatim(std::string(value))); }
    // Not std::integral: the moc of Qt 6.4 cannot parse <concepts>.
    template <class Integer>
        requires std::is_integral_v<Integer>
    Text arg(Integer value) const
    {
        return arg(verbatim(std::to_string(value)));
    }

    bool isEmpty() const { return m_source.empty(); }
    /// UTF-8, in English unless a translator is given.
    std::string toString(const Translator &translate = {}) const;

private:
    std::string m_source;
    bool m_translatable = false;
    std::vector<Text> m_arguments;
};

} // namespace mazewright
