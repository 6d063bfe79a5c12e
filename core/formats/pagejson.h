#pragma once

#include "formats/jsonfield.h"
#include "puzzle/page.h"

#include <QJsonObject>

#include <map>

namespace mazewright {

/// Pictures under names, so that a file holds each only once however often it is used.
class PicturePool
{
public:
    PicturePool() = default;
    explicit PicturePool(const JsonField &json);

    QString nameOf(const QByteArray &picture);
    /// Throws Error if the field names none.
    QByteArray pictureAt(const JsonField &name) const;
    bool isEmpty() const { return m_pictures.empty(); }
    QJsonObject toJson() const;

private:
    std::map<QString, QByteArray> m_pictures;
};

/// See docs/formats.md.
QJsonObject toJson(const Page &page, PicturePool &pictures);
Page pageFromJson(const JsonField &json, const PicturePool &pictures);
/// The same for a page that must have exactly one maze.
Page mazePageFromJson(const JsonField &json, const PicturePool &pictures);

} // namespace mazewright
