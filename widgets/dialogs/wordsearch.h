#pragma once

#include <QStringList>

namespace mazewright {

/// Looks for all the words that the user typed, in any order, case and accents.
class WordSearch
{
public:
    explicit WordSearch(const QString &typed);

    /// 0 unless each word is in the title or the text. Words in the title count for more, and most
    /// at its start.
    int scoreOf(const QString &title, const QString &text) const;

private:
    QStringList m_words;
};

} // namespace mazewright
