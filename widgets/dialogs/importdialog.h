#pragma once

#include "formats/format.h"
#include "qtbase/job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace mazewright {

class CornerPicker;
class SheetPreview;
class ThumbnailList;

/// Shows what a reader made of a file and what it assumed, and lets the user correct it.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    /// `loaded` is what the file gave with no options, if anything. `folder` is where it lies.
    ImportDialog(QByteArray bytes, QString name, QString folder, const Format &format,
                 std::optional<Loaded> loaded, QWidget *parent);

    ReadOptions options() const;
    /// Valid once the dialog has been accepted.
    const Loaded &loaded() const { return *m_loaded; }

    void accept() override;

private:
    QLayout *createForm(const Format &format);
    void showOriginal();
    void readAgain();
    /// The candidates go, since they belong to the old options.
    void readAfresh();
    void showCandidates(const AmbiguousInput::Candidates &candidates);
    void showLoaded(Loaded loaded);
    void showFailure(const QString &message);

    QByteArray m_bytes;
    QString m_name;
    QString m_folder;
    int m_reading = 0;
    std::optional<Loaded> m_loaded;
    QLineEdit *m_walls;
    QComboBox *m_pictureWalls;
    QSpinBox *m_threshold;
    QSpinBox *m_columns;
    QSpinBox *m_rows;
    QCheckBox *m_thinWalls;
    QCheckBox *m_swapsEnds;
    QLabel *m_summary;
    QLabel *m_notes;
    QLabel *m_failure;
    ThumbnailList *m_candidates;
    CornerPicker *m_original;
    QPushButton *m_findCorners;
    SheetPreview *m_preview;
    QPushButton *m_open = nullptr;
    Job m_job;
    Job m_thumbnailJob;
};

} // namespace mazewright
