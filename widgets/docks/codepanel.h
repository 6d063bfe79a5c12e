#pragma once

#include "formats/format.h"
#include "qtbase/job.h"
#include "workbench/workbench.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace mazewright {

class TileFields;
class TilePicture;

/// The maze as an array to paste into a game, beside a picture of that array. It follows edits.
class CodePanel : public QWidget
{
    Q_OBJECT

public:
    explicit CodePanel(Workbench &bench, QWidget *parent = nullptr);

signals:
    void message(const QString &text);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Listing;

    const Format &format() const;
    WriteOptions options() const;
    void refresh();
    void showListing(const Listing &listing);
    void showFailure(const QString &reason);
    void copy();

    Workbench &m_bench;
    QComboBox *m_language;
    TileFields *m_fields = nullptr;
    QPushButton *m_copy;
    QLabel *m_summary;
    QPlainTextEdit *m_text;
    TilePicture *m_picture;
    Job m_job;
};

} // namespace mazewright
