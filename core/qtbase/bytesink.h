#pragma once

#include <QByteArray>

#include <functional>

namespace mazewright {

/// Takes the next piece of a file that is too large to hold whole. May throw.
using ByteSink = std::function<void(QByteArrayView)>;
/// Gives all of a file to the sink, in order.
using ByteStream = std::function<void(const ByteSink &)>;

inline QByteArray allBytesOf(const ByteStream &stream)
{
    QByteArray bytes;
    stream([&bytes](QByteArrayView piece) { bytes.append(piece); });
    return bytes;
}

} // namespace mazewright
