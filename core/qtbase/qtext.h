#pragma once

#include "base/text.h"

#include <QString>

namespace mazewright {

/// The text in the user's language.
QString toQString(const Text &text);
/// The same with a capital letter and a full stop, for a message that stands alone.
QString toSentence(const Text &text);

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

inline Text verbatim(const QString &text)
{
    return Text::verbatim(text.toStdString());
}

} // namespace mazewright
