#pragma once

#include "formats/format.h"
#include "qtbase/job.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QStackedWidget;

namespace mazewright {

class SheetPreview;

/// Shows what an export will hold, as a picture or as text, and what it will leave out.
class ExportPreview : public QWidget
{
    Q_OBJECT

public:
    explicit ExportPreview(QWidget *parent = nullptr);

    void showExport(const Puzzle &puzzle, const Format &format, const WriteOptions &options);

private:
    struct Forecast;

    static Forecast forecastOf(const Puzzle &puzzle, const Format &format,
                               const WriteOptions &options);
    void showForecast(const Forecast &forecast);

    QStackedWidget *m_pages;
    SheetPreview *m_sheet;
    QPlainTextEdit *m_text;
    QLabel *m_measures;
    QLabel *m_losses;
    Job m_job;
};

} // namespace mazewright
