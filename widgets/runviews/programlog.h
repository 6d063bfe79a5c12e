#pragma once

#include "playback/programlane.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace mazewright {

/// What stands beside a program's view: its log, and a button to run it. For a program out of a
/// file it shows the commands instead, and asks.
class ProgramLog : public QWidget
{
    Q_OBJECT

public:
    /// The lane must outlive this.
    explicit ProgramLog(const ProgramLane &lane, QWidget *parent = nullptr);

signals:
    void runRequested();

private:
    void showState();
    QString commands() const;

    const ProgramLane &m_lane;
    QLabel *m_notice;
    QPlainTextEdit *m_text;
    QPushButton *m_run;
};

} // namespace mazewright
