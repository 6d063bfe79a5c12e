#pragma once

#include <functional>
#include <string>
#include <vector>

namespace mazewright {

/// Words for the user, kept untranslated until they are shown, so that layers without Qt can speak.
class Text
{
public:
    /// Picks the form for the count and fills in %n, as QCoreApplication::translate() does.
    using Translator =
        std::function<std::string(const char *source, const char *disambiguation, int count)>;

    Text() = default;

    /// English source text with placeholders %1 to %9, and %n for the count, as in "%n page(s)".
    /// lupdate collects these calls. The disambiguation must be a literal.
    static Text tr(std::string source, const char *disambiguation = nullptr, int count = -1);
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
    const char *m_disambiguation = nullptr;
    int m_count = -1;
    bool m_translatable = false;
    std::vector<Text> m_arguments;
};

/// The English of a source text with a count: each "(s)" becomes "s", or nothing if the count is 1.
std::string englishPlural(std::string source, int count);

} // namespace mazewright
