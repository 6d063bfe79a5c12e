#pragma once

#include "formats/format.h"
#include "print/sheet.h"
#include "qtbase/job.h"

#include <QImage>
#include <QWidget>

namespace mazewright {

/// A small picture of what an export will look like. It is drawn in the background.
class SheetPreview : public QWidget
{
    Q_OBJECT

public:
    explicit SheetPreview(QWidget *parent = nullptr);

    void showSheet(const Puzzle &puzzle, const WriteOptions &options);
    /// What a cutter traces, or else the model from above. `makeModel` runs on a worker.
    void showModel(const std::function<Model()> &makeModel, bool isCut);
    void clear();

signals:
    /// In the coordinates of the maze that is shown.
    void clicked(Point point);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void render(const std::function<std::pair<QImage, Sheet>(QSizeF room)> &draw);
    QRect place() const;

    QImage m_picture;
    Sheet m_sheet;
    Job m_job;
};

} // namespace mazewright
