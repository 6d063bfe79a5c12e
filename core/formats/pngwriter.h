#pragma once

#include "qtbase/bytesink.h"

#include <QImage>

struct png_struct_def;
struct png_info_def;

namespace mazewright {

/// Writes a PNG from the top down, so that the whole picture need never be in memory.
/// Everything here throws Error, or what the sink throws.
class PngWriter
{
public:
    struct Header
    {
        QSize size;
        /// Grayscale8, RGB888 or RGBA8888.
        QImage::Format format = QImage::Format_RGB888;
        int dpi = 0;
        /// One note on the picture, unless the text is empty.
        QByteArray key;
        QString text;
    };

    PngWriter(const Header &header, ByteSink sink);
    Q_DISABLE_COPY_MOVE(PngWriter)
    ~PngWriter() = default;

    /// The next rows, in any format. The last row ends the file.
    void add(const QImage &band);

private:
    struct Handles
    {
        Handles();
        Q_DISABLE_COPY_MOVE(Handles)
        ~Handles();

        png_struct_def *png;
        png_info_def *info;
    };

    /// Makes calls to libpng, which leaves them by a long jump if it fails. So they must not hold
    /// anything that has a destructor.
    void guarded(const std::function<void()> &calls) const;

    Handles m_handles;
    ByteSink m_sink;
    QImage::Format m_format;
    int m_rowsLeft;
    QByteArray m_written;
};

} // namespace mazewright
