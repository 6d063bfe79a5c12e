#pragma once

#include "documents/pagesource.h"
#include "forms/actions.h"

class QMimeData;

namespace mazewright {

class PageView;

/// Adding to a page, and what can be done with its selected item.
class PageActions : public QObject
{
    Q_OBJECT

public:
    PageActions(PageSource &source, PageView &view);

    QAction *const addText;
    QAction *const addPicture;
    QAction *const addFrame;
    QAction *const paste;
    QAction *const editText;
    QAction *const duplicate;
    QAction *const raise;
    QAction *const lower;
    QAction *const remove;
    QAction *const clearRoom;

signals:
    void message(const QString &text);

private:
    bool add(const QString &step, PageItem item, Gesture gesture = 0);
    Rect freePlace(QSizeF size) const;
    void placeText(const QString &text);
    void takePicture(const QMimeData &data, std::optional<Point> point);
    void placePicture(const QByteArray &picture, std::optional<Point> point);
    void restack(int step);
    void removeSelected();
    void changeMaze(const Document::Update &update);
    void followSelection() const;

    PageSource &m_source;
    PageView &m_view;
};

} // namespace mazewright
