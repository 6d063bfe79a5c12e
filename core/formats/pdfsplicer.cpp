// A PDF is a row of numbered objects, and then a table of the offsets at which they start. So one
// object can take the place of another if the later offsets are moved by the difference in length.

#include "formats/pdfsplicer.h"

namespace mazewright {

PdfSplicer::PdfSplicer(ByteSink sink)
    : m_sink(std::move(sink))
{
    m_buffer.open(QIODevice::WriteOnly);
}

void PdfSplicer::setCorrection(const QByteArray &wrong, const QByteArray &right)
{
    m_wrong = wrong;
    m_right = right;
}

bool PdfSplicer::replaceObject(const std::function<void()> &write, const QByteArray &body)
{
    const QByteArrayView opening(" 0 obj\n");
    const qsizetype start = m_buffer.size();
    write();
    const qsizetype head = m_buffer.data().indexOf(opening, start);
    const qsizetype end = m_buffer.data().indexOf("endobj", start);
    if (head < 0 || end < head)
        return false;

    passOnUpTo(head + opening.size());
    m_sink(body);
    const qint64 shift = m_shifts.rbegin()->second + body.size() - (end - m_passedOn);
    m_shifts[end] = shift;
    m_passedOn = end;
    return true;
}

void PdfSplicer::finish()
{
    const QByteArray &pdf = m_buffer.data();
    if (m_shifts.size() == 1) {
        passOnUpTo(pdf.size());
        return;
    }
    const qsizetype table = pdf.lastIndexOf("\nxref\n") + 1;
    passOnUpTo(table);

    constexpr int offsetDigits = 10;
    QByteArrayList lines = pdf.mid(table).split('\n');
    for (QByteArray &line : lines) {
        if (line.trimmed().endsWith(" 00000 n")) {
            const qint64 offset = shifted(line.left(offsetDigits).toLongLong());
            line.replace(0, offsetDigits,
                         QByteArray::number(offset).rightJustified(offsetDigits, '0'));
        }
    }
    lines[lines.lastIndexOf("startxref") + 1] = QByteArray::number(shifted(table));
    m_sink(lines.join('\n'));
}

void PdfSplicer::passOnUpTo(qsizetype end)
{
    m_sink(m_buffer.data().mid(m_passedOn, end - m_passedOn).replace(m_wrong, m_right));
    m_passedOn = end;
}

qint64 PdfSplicer::shifted(qint64 offset) const
{
    return offset + std::prev(m_shifts.upper_bound(offset))->second;
}

} // namespace mazewright
