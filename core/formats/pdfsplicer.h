#pragma once

#include "qtbase/bytesink.h"

#include <QBuffer>

#include <map>

namespace mazewright {

/// Passes on what a QPdfWriter writes, with some of its objects exchanged for others.
class PdfSplicer
{
public:
    explicit PdfSplicer(ByteSink sink);

    /// For the QPdfWriter.
    QIODevice *device() { return &m_buffer; }
    /// Wherever Qt writes the one, the file gets the other, which must be as long.
    void setCorrection(const QByteArray &wrong, const QByteArray &right);

    /// Runs `write`, and gives the first object that Qt writes meanwhile this body instead.
    /// False if there was none.
    bool replaceObject(const std::function<void()> &write, const QByteArray &body);
    /// Call once the QPdfWriter has ended the document.
    void finish();

private:
    void passOnUpTo(qsizetype end);
    /// Where a byte of Qt's file is in ours.
    qint64 shifted(qint64 offset) const;

    ByteSink m_sink;
    QBuffer m_buffer;
    QByteArray m_wrong;
    QByteArray m_right;
    qsizetype m_passedOn = 0;
    /// How far Qt's bytes have moved, from each of these offsets on.
    std::map<qint64, qint64> m_shifts{{0, 0}};
};

} // namespace mazewright
