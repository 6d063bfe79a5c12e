#include "outline/symbols.h"

#include <QFontDatabase>
#include <QRawFont>

#include <unicode/uchar.h>

#include <algorithm>
#include <array>

namespace mazewright {

namespace {

bool isSymbol(char32_t character)
{
    return QChar::category(character) == QChar::Symbol_Other;
}

bool hasOwnSymbols(const QFont &font, const QString &text)
{
    const QRawFont own = QRawFont::fromFont(font);
    return std::ranges::all_of(text.toUcs4(), [&own](char32_t character) {
        return !isSymbol(character) || own.supportsCharacter(character);
    });
}

bool hasLineArtFont()
{
    return QFontDatabase::hasFamily(lineArtFont().family());
}

} // namespace

bool isSymbols(const QString &text)
{
    const QList<uint> characters = text.toUcs4();
    return std::ranges::any_of(characters, isSymbol)
           && std::ranges::none_of(
               characters, [](char32_t character) { return QChar::isLetterOrNumber(character); });
}

QFont fontForSymbols(const QString &text, QFont font)
{
    font.setWeight(QFont::Normal);
    return !hasOwnSymbols(font, text) && hasLineArtFont() && hasOwnSymbols(lineArtFont(), text)
               ? lineArtFont()
               : font;
}

QFont lineArtFont()
{
    return {QStringLiteral("Symbola")};
}

QStringList lineArt()
{
    constexpr std::array<std::pair<char32_t, char32_t>, 11> ranges{{
        {0x1f400, 0x1f43c},
        {0x1f980, 0x1f991}, // Animals
        {0x1f332, 0x1f335},
        {0x1f337, 0x1f33d}, // Plants
        {0x1f340, 0x1f37c}, // Food
        {0x1f380, 0x1f385},
        {0x1f388, 0x1f389},
        {0x1f47b, 0x1f47d}, // Holidays
        {0x1f680, 0x1f686},
        {0x1f68c, 0x1f69c},
        {0x1f3e0, 0x1f3f0}, // Vehicles and houses
    }};
    QStringList symbols;
    if (!hasLineArtFont())
        return symbols;
    const QRawFont font = QRawFont::fromFont(lineArtFont());
    for (const auto &[first, last] : ranges) {
        for (char32_t character = first; character <= last; ++character) {
            if (font.supportsCharacter(character))
                symbols.append(QString::fromUcs4(&character, 1));
        }
    }
    return symbols;
}

QString symbolName(const QString &symbol)
{
    std::array<char, 128> name{};
    UErrorCode status = U_ZERO_ERROR;
    u_charName(UChar32(symbol.toUcs4().value(0)), U_UNICODE_CHAR_NAME, name.data(), name.size() - 1,
               &status);
    const QString capitals = QString::fromLatin1(name.data());
    return capitals.left(1) + capitals.mid(1).toLower();
}

} // namespace mazewright
