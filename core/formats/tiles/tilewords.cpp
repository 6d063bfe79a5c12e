#include "formats/tiles/tilewords.h"

#include <QHash>

namespace mazewright {

QString symbolForWord(const QString &word)
{
    static const QHash<QString, QString> symbols{
        {"wall", "#"},     {"solid", "#"}, {"blocked", "#"}, {"obstacle", "#"}, {"floor", " "},
        {"path", " "},     {"empty", " "}, {"open", " "},    {"space", " "},    {"start", "S"},
        {"entrance", "S"}, {"goal", "G"},  {"end", "G"},     {"exit", "G"},     {"finish", "G"},
    };
    if (!word.isEmpty() && !word[0].isDigit() && word.count(word[0]) == word.size())
        return word[0];
    return symbols.value(word.toLower(), word);
}

} // namespace mazewright
