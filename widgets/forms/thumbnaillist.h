#pragma once

#include "qtbase/job.h"

#include <QListWidget>
#include <QMenu>

#include <deque>
#include <functional>

namespace mazewright {

class Canvas;

/// A page to show small.
struct Thumbnail
{
    /// In millimetres.
    QSizeF size;
    std::function<void(Canvas &)> draw;
};

/// Pages to choose from by eye. They are made in the background, once the list is on show.
class ThumbnailList : public QListWidget
{
    Q_OBJECT

public:
    explicit ThumbnailList(const QString &name, int columns);

    /// `make` runs on a worker. If it throws Error, the choice has a blank page.
    void add(const QString &id, const QString &name, std::function<Thumbnail()> make);
    void removeAll();
    /// Nothing, for an id that is not listed.
    void select(const QString &id);
    bool isUpToDate() const { return m_waiting.empty() && !m_job.isRunning(); }

    QSize sizeHint() const override;

signals:
    /// By a click or Return.
    void chosen(const QString &id);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void drawNext();

    int m_columns;
    std::deque<std::pair<QListWidgetItem *, std::function<Thumbnail()>>> m_waiting;
    Job m_job;
};

/// A menu of nothing but the list, which closes before the choice is announced to anyone else.
QMenu *newThumbnailMenu(ThumbnailList *list, QWidget *parent);

} // namespace mazewright
