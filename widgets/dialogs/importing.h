#pragma once

#include "formats/format.h"

#include <QImage>

class QMimeData;
class QWidget;

namespace mazewright {

/// Something to open: a file, or a picture or text that was dropped or pasted.
struct MazeInput
{
    /// For messages.
    QString name;
    /// Absolute. Empty unless it is a file.
    QString path;
    QImage picture;
    QString text;

    static MazeInput file(const QString &path);
    static bool isIn(const QMimeData &data);
    static MazeInput from(const QMimeData &data);

    /// Slow for a large file or picture. Throws Error.
    QByteArray bytes() const;
    /// Whether it is an SVG, or another picture in which no maze is found. Throws Error or
    /// Cancelled.
    bool isPictureOfNoMaze(Progress &progress) const;
};

/// When to show the import dialog.
enum class ImportQuestion { IfGuessed, Always };

struct Import
{
    Loaded loaded;
    /// With the user's corrections.
    ReadOptions options;
};

/// Reads a maze in the background. Nothing if the user cancels, or after an error has been shown.
std::optional<Import> importMaze(QWidget *parent, const MazeInput &input, ImportQuestion question);

} // namespace mazewright
