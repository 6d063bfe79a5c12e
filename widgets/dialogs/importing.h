#pragma once

#include "format.h"

#include <QImage>

class QMimeData;
class QWidget;

namespace mazewright {

/// Something to open: a file, or a picture or text that was dropped or pasted.
struct Incoming
{
    /// For messages.
    QString name;
    /// Absolute. Empty unless it is a file.
    QString path;
    QImage picture;
    QString text;

    static Incoming file(const QString &path);
    static bool isIn(const QMimeData &data);
    static Incoming from(const QMimeData &data);

    /// Slow for a large file or picture. Throws Error.
    QByteArray bytes() const;
};

/// When to show the import dialog.
enum class Asking { Never, IfGuessed, Always };

struct Import
{
    Loaded loaded;
    /// With the user's corrections.
    ReadOptions options;
};

/// Reads a maze in the background. Nothing if the user cancels, or after an error has been shown.
std::optional<Import> importMaze(QWidget *parent, const Incoming &incoming,
                                 const ReadOptions &options, Asking asking);

} // namespace mazewright
