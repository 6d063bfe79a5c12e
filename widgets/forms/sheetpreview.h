#pragma once

#include "formats/format.h"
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
    void clear();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QImage m_picture;
    Job m_job;
};

} // namespace mazewright
