#include "formats/symbols/tilewords.h"

#include <QHash>
#include <QRegularExpression>

namespace mazewright {

QString symbolForWord(const QString &word)
{
    static const QHash<QString, QString> symbols{
        {"wall", "#"},    {"solid", "#"},  {"blocked", "#"},  {"obstacle", "#"}, {"closed", "#"},
        {"passage", " "}, {"floor", " "},  {"path", " "},     {"empty", " "},    {"open", " "},
        {"space", " "},   {"start", "S"},  {"entrance", "S"}, {"goal", "G"},     {"end", "G"},
        {"exit", "G"},    {"finish", "G"}, {"player", "S"},
    };
    if (!word.isEmpty() && !word[0].isDigit() && word.count(word[0]) == word.size())
        return word[0];
    return symbols.value(word.toLower(), word);
}

QString symbolForFields(const QJsonObject &tile)
{
    static const QRegularExpression trimmings("^is|point|node|cell|position|pos|_");
    QStringList symbols;
    for (auto field = tile.begin(); field != tile.end(); ++field) {
        const QString key = field.key().toLower().remove(trimmings);
        if (field->isString())
            symbols << symbolForWord(field->toString());
        else if (field->toVariant().toBool())
            symbols << symbolForWord(key);
        else if (key == u"walkable" || key == u"passable")
            symbols << "#";
    }
    for (const QString symbol : {"#", "S", "G"}) {
        if (symbols.contains(symbol))
            return symbol;
    }
    return " ";
}

std::optional<bool> yesOrNoIn(const QString &word)
{
    const QString symbol = symbolForWord(word.toLower());
    if (symbol == u"yes" || symbol == u"#")
        return true;
    return symbol == u"no" || symbol == u" " ? std::optional(false) : std::nullopt;
}

std::optional<SideSet> sidesIn(QStringView word)
{
    for (const QStringView initials : {u"NESW", u"URDL", u"TRBL", u"nesw", u"urdl", u"trbl"}) {
        SideSet sides;
        for (const QChar letter : word.left(initials.size())) {
            if (initials.contains(letter))
                sides = sides | SideSet::of(Side(initials.indexOf(letter)));
        }
        if (sides.size() == word.size())
            return sides;
    }
    return std::nullopt;
}

bool isTileWord(const QString &word)
{
    return symbolForWord(word).size() <= 1 || sidesIn(word);
}

} // namespace mazewright
