#pragma once

#include <QByteArray>
#include <QImage>

#include <memory>

struct GifFileType;

namespace mazewright {

/// Writes a looping animation. A frame stores only the pixels that differ from the one before, in
/// the 255 colours that are commonest among them. Everything here throws Error.
class GifWriter
{
public:
    explicit GifWriter(QSize size);
    Q_DISABLE_COPY_MOVE(GifWriter)
    ~GifWriter() = default;

    /// The frame is of the writer's size, without transparency.
    void add(const QImage &frame, int hundredthsOfSecond);
    QByteArray finish();

private:
    void check(int status) const;

    QByteArray m_bytes;
    std::unique_ptr<GifFileType, void (*)(GifFileType *)> m_gif;
    QImage m_last;
};

} // namespace mazewright
