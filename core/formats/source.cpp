#include "formats/source.h"

#include "qtbase/qtext.h"

#include <QStringDecoder>

#include <unicode/unistr.h>

namespace mazewright {
namespace {

QString fromWindows1252(const QByteArray &bytes)
{
    const icu::UnicodeString text(bytes.constData(), std::int32_t(bytes.size()), "windows-1252");
    return QString::fromUtf16(text.getBuffer(), text.length());
}

// The encoding follows from fixed rules, because statistical detectors are made for prose. ICU's
// takes a small Windows-1252 maze for UTF-16, and a map in plain ASCII for EBCDIC.
QByteArray decodeToUtf8(const QByteArray &bytes)
{
    std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(bytes);
    // Maze files start with ASCII, so a zero byte gives away UTF-16 that has no mark.
    if (!encoding && bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        encoding = bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    if (encoding)
        return QString(QStringDecoder(*encoding).decode(bytes)).toUtf8();
    return bytes.isValidUtf8() ? bytes : fromWindows1252(bytes).toUtf8();
}

} // namespace

const QByteArray &Source::utf8() const
{
    if (!m_utf8) {
        m_utf8 = decodeToUtf8(m_bytes);
        m_utf8->replace("\r\n", "\n").replace('\r', '\n');
        // DOS editors end a file with Ctrl+Z.
        if (m_utf8->endsWith('\x1a'))
            m_utf8->chop(1);
    }
    return *m_utf8;
}

const QList<QStringView> &Source::lines() const
{
    if (!m_lines) {
        // Far more than the largest maze has, and few enough to list.
        constexpr qsizetype mostLines = 20'000'000;
        if (utf8().count('\n') > mostLines)
            throw Error(Text::tr("the file is past the limit of 20,000,000 lines"));
        constexpr QChar emojiSelector = u'\ufe0f';
        m_text = QString::fromUtf8(utf8()).replace(QChar::Nbsp, u' ').remove(emojiSelector);
        m_lines = QStringView(m_text).split(u'\n');
        if (m_lines->last().isEmpty())
            m_lines->removeLast();
    }
    return *m_lines;
}

QString Source::outskirts() const
{
    if (m_outskirts)
        return *m_outskirts;
    constexpr qsizetype reach = 100'000;
    const QByteArray &all = utf8();
    return QString::fromUtf8(
        all.size() < 2 * reach ? all : QByteArray(all.first(reach) + all.last(reach)));
}

Text atPlace(qsizetype line, qsizetype column, const Text &cause)
{
    return Text::tr("line %1, column %2: %3").arg(line + 1).arg(column + 1).arg(cause);
}

void failAt(qsizetype line, qsizetype column, const Text &cause)
{
    throw Error(atPlace(line, column, cause));
}

void failAt(qsizetype line, const Text &cause)
{
    throw Error(Text::tr("line %1: %2").arg(line + 1).arg(cause));
}

Text describe(QChar character)
{
    if (character.isPrint())
        return verbatim(u'"' + QString(character) + u'"');
    return verbatim(QString::asprintf("U+%04X", unsigned(character.unicode())));
}

} // namespace mazewright
