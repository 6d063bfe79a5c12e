#include "qtext.h"

#include <QCoreApplication>

namespace mazewright {

QString toQString(const Text &text)
{
    return QString::fromStdString(text.toString([](const std::string &source) {
        return QCoreApplication::translate("mazewright::Text", source.c_str()).toStdString();
    }));
}

QString toSentence(const Text &text)
{
    const QString words = toQString(text);
    return words.isEmpty() ? words : words.left(1).toUpper() + words.mid(1) + u'.';
}

} // namespace mazewright
