#pragma once

#include "formats/format.h"
#include "making/mazerequest.h"
#include "qtbase/job.h"

#include <QDialog>
#include <QWidget>

class QFormLayout;
class QLabel;
class QPushButton;

namespace mazewright {

struct MazeInput;
class PictureButton;
class SheetPreview;

/// A form that fills in a request, beside a preview of the puzzle that it gives. Whatever the
/// request cannot keep is said before it is applied.
class MakingDialog : public QDialog
{
    Q_OBJECT

public:
    struct Result
    {
        Puzzle puzzle;
        MazeDetails details;
    };

    /// What the preview shows. There is one whenever the dialog can be accepted.
    const std::optional<Result> &made() const { return m_made; }

    /// Uses the picture or the file, as if it had been dropped on the dialog.
    void takePicture(const MazeInput &input);

protected:
    explicit MakingDialog(QWidget *parent);
    virtual PictureButton &pictureButton() const = 0;
    SheetPreview &preview() const { return *m_preview; }
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

    /// Call once the form has its rows.
    void layOut(QFormLayout *form);
    /// Drops the result, and has the work make another in the background.
    void startMaking(std::function<Result(Progress &)> work);
    /// Says so until the result comes, if that is long work.
    void warnIfSlow(const MazeRequest &request);
    void showPreview(const WriteOptions &options);

    /// Makes the maze with the default generator if the request's cannot, and notes that.
    static Result makeOrFallBack(MazeRequest request, const Puzzle &puzzle,
                                 const Progress &progress);

signals:
    /// There is a new result, or none after a failure.
    void madeChanged();

private:
    std::optional<Result> m_made;
    QLabel *m_warning;
    SheetPreview *m_preview;
    QPushButton *m_accept = nullptr;
    Job m_job;
};

} // namespace mazewright
