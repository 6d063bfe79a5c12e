#pragma once

#include "base/text.h"

#include <QByteArray>
#include <QRectF>

// The small pictures that can mark the start and the goal: SVG or PNG data.

namespace mazewright {

struct PicturePair
{
    std::string_view id;
    Text name;
    QByteArray start;
    QByteArray goal;
};

const std::vector<PicturePair> &picturePairs();

} // namespace mazewright
