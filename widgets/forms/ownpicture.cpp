#include "forms/ownpicture.h"

#include "drawing/storedpicture.h"
#include "prompts/longwork.h"
#include "prompts/messages.h"
#include "qtbase/picturefile.h"
#include "qtbase/qtext.h"

#include <QCoreApplication>

namespace mazewright {

QByteArray readOwnPicture(QWidget *parent, const QString &path)
{
    if (path.isEmpty())
        return {};
    const auto read = computeWithProgress(
        parent, QCoreApplication::translate("OwnPicture", "Reading the picture…"),
        QCoreApplication::translate("OwnPicture", "The picture could not be read."),
        [path](Progress &) { return std::pair(loadStoredPicture(path), whatIsNotDrawn(path)); });
    if (read && !read->second.isEmpty())
        showWarning(
            parent,
            QCoreApplication::translate("OwnPicture", "Part of the picture may be missing."),
            toSentence(read->second));
    return read ? read->first : QByteArray();
}

} // namespace mazewright
