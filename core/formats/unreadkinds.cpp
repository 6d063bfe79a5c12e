#include "formats/unreadkinds.h"

#include "formats/scan/svgshapes.h"
#include "qtbase/qtext.h"

#include <QMimeDatabase>
#include <QRegularExpression>
#include <QtEndian>

namespace mazewright {
namespace {

/// The binary kind has no signature, but counts its triangles after a header.
bool isStl(const QByteArray &bytes)
{
    constexpr qsizetype header = 84;
    constexpr qsizetype triangle = 50;
    if (bytes.startsWith("solid") && bytes.left(400).contains("facet normal"))
        return true;
    return bytes.size() > header
           && bytes.size()
                  == header + triangle * qFromLittleEndian<quint32>(bytes.constData() + header - 4);
}

bool isNodeLinkGraph(const QByteArray &text)
{
    return text.contains("\"nodes\"") && (text.contains("\"links\"") || text.contains("\"edges\""));
}

} // namespace

bool isNoMazeText(const Source &source)
{
    return source.bytes().startsWith("%PDF-") || source.bytes().startsWith("%!PS")
           || source.bytes().startsWith("{\\rtf") || isStl(source.bytes())
           || source.utf8().left(20).contains("0\nSECTION\n")
           || source.utf8().left(1000).contains('\0');
}

Text whyNotRead(const Source &source, const std::string &readable)
{
    if (source.utf8().trimmed().isEmpty())
        return Text::tr("the file is empty");
    if (isStl(source.bytes()))
        return Text::tr("this is an STL model, which is not read");
    if (Text cause = unreadNotationIn(source); !cause.isEmpty())
        return cause;
    const QMimeType kind = QMimeDatabase().mimeTypeForData(source.bytes());
    if (kind.name() == "application/pdf")
        return Text::tr("this is a PDF, which is not read; save its page as SVG or PNG");
    if (kind.inherits("application/zip"))
        return Text::tr("this is a ZIP archive or an office document, which is not read; "
                        "unpack an archive, or save a spreadsheet as CSV");
    if (kind.name().startsWith("image/") && kind.name() != "image/vnd.dxf") {
        return Text::
            tr("this is a picture of the kind %1, which is not read; save it as PNG, JPEG or SVG")
                .arg(verbatim(kind.name()));
    }
    const Text choice = Text::tr("%1, and pictures such as PNG, JPEG and SVG").arg(readable);
    // The unregistered kinds of text are told from too little, such as a line of #.
    const bool isUnsure = kind.name().contains("/x-") && !source.bytes().left(1000).contains('\0');
    if (!kind.isDefault() && kind.name() != "text/plain" && !isUnsure) {
        return Text::tr("this is a file of the kind %1, and no maze was found in it; the "
                        "formats that can be read are %2")
            .arg(verbatim(kind.name()))
            .arg(choice);
    }
    return Text::tr("no maze was found in it; the formats that can be read are %1").arg(choice);
}

Text unreadNotationIn(const Source &source)
{
    if (isSvg(source.bytes())) {
        static const QRegularExpression newer(
            R"(\b(?:stroke|fill)\s*[:=]\s*["']?\s*(hsla?|hwb|(?:ok)?l(?:ab|ch)|var)\()");
        const QString colour = newer.match(source.outskirts()).captured(1);
        return colour.isEmpty()
                   ? Text()
                   : Text::tr("the SVG picture has colours in %1(), which are not read; open it in "
                              "a browser and take a screenshot")
                         .arg(verbatim(colour));
    }
    if (source.bytes().left(1000).contains('\0'))
        return {};
    if (source.utf8().contains("\x1b["))
        return Text::tr("the text holds a terminal's colour codes; save it without them");
    static const QRegularExpression shape(R"re("(Feature\w*|(Multi)?(LineString|Polygon))")re");
    if (source.outskirts().contains(shape) && source.utf8().contains("\"coordinates\""))
        return Text::tr("this is GeoJSON, which is not read");
    if (source.utf8().contains("<html") && source.utf8().contains("<svg"))
        return Text::tr(
            "this is a web page, which is not read; save the SVG picture in it as a file");
    if (isNodeLinkGraph(source.utf8()))
        return Text::tr("this is a graph of nodes and links, which is not read");
    return {};
}

} // namespace mazewright
