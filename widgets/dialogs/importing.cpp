#include "dialogs/importing.h"

#include "dialogs/importdialog.h"
#include "formats/raster.h"
#include "formats/scan/decodepicture.h"
#include "prompts/longwork.h"
#include "qtbase/files.h"

#include <QFile>
#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace mazewright {
namespace {

QString localFileIn(const QMimeData &data)
{
    return data.urls().size() == 1 ? data.urls().constFirst().toLocalFile() : QString();
}

} // namespace

MazeInput MazeInput::file(const QString &path)
{
    const QFileInfo info(path);
    return {.name = info.fileName(), .path = info.absoluteFilePath()};
}

bool MazeInput::isIn(const QMimeData &data)
{
    return !localFileIn(data).isEmpty() || data.hasImage() || (data.hasText() && !data.hasUrls());
}

MazeInput MazeInput::from(const QMimeData &data)
{
    if (const QString path = localFileIn(data); !path.isEmpty())
        return file(path);
    // A spreadsheet offers its cells as a picture too, and a browser a picture's address as text.
    if (data.hasImage() && !data.text().trimmed().contains(u'\n'))
        return {.name = ImportDialog::tr("Untitled picture"),
                .picture = data.imageData().value<QImage>()};
    return {.name = ImportDialog::tr("Untitled text"), .text = data.text()};
}

QByteArray MazeInput::bytes() const
{
    if (!path.isEmpty())
        return namingFile(path, [this] { return readFile(path); });
    return picture.isNull() ? text.toUtf8() : toPng(picture, WriteOptions().dpi);
}

bool MazeInput::isPictureOfNoMaze(Progress &progress) const
{
    QFile file(path);
    if (picture.isNull() && !(file.open(QIODevice::ReadOnly) && isPicture(file.peek(8000))))
        return false;
    const QByteArray content = bytes();
    try {
        decodePuzzle(content, name, {.progress = &progress});
        return false;
    } catch (const Error &) {
        return true;
    }
}

std::optional<Import> importMaze(QWidget *parent, const MazeInput &input, ImportQuestion question)
{
    const QString folder = input.path.isEmpty() ? QString() : QFileInfo(input.path).absolutePath();
    const auto read = [input, folder](Progress &progress) {
        const QByteArray bytes = input.bytes();
        std::optional<Loaded> loaded;
        const Format *format = nullptr;
        const ReadOptions watched{.folder = folder, .progress = &progress};
        try {
            loaded = decodePuzzle(bytes, input.path.isEmpty() ? input.name : input.path, watched);
            format = loaded->format;
        } catch (const AmbiguousInput &) {
            format = formatToRead(Source(bytes), watched);
        }
        return std::tuple(bytes, std::move(loaded), format);
    };
    auto attempt =
        computeWithProgress(parent, ImportDialog::tr("Opening %1…").arg(input.name),
                            ImportDialog::tr("%1 could not be opened.").arg(input.name), read);
    if (!attempt)
        return std::nullopt;
    auto &[bytes, loaded, format] = *attempt;
    if (loaded && question == ImportQuestion::IfGuessed && !loaded->isGuess())
        return Import{std::move(*loaded)};

    ImportDialog dialog(bytes, input.name, folder, *format, std::move(loaded), parent);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return Import{dialog.loaded(), dialog.options()};
}

} // namespace mazewright
