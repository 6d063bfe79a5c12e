#include "dialogs/wordsearch.h"

namespace mazewright {
namespace {

QString foldedForSearch(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KD).toCaseFolded().removeIf([](QChar c) {
        return c.isMark();
    });
}

} // namespace

WordSearch::WordSearch(const QString &typed)
    : m_words(foldedForSearch(typed).split(u' ', Qt::SkipEmptyParts))
{}

int WordSearch::scoreOf(const QString &title, const QString &text) const
{
    const QString head = foldedForSearch(title);
    const QString body = foldedForSearch(text);
    int score = head == m_words.join(u' ') ? 20 : 1;
    for (const QString &word : m_words) {
        if (head.startsWith(word))
            score += 10;
        else if (head.contains(word))
            score += head.contains(u' ' + word) ? 8 : 4;
        else if (body.contains(word))
            score += int(std::min<qsizetype>(3, body.count(word)));
        else
            return 0;
    }
    return score;
}

} // namespace mazewright
