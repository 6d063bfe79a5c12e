#include "runviews/programlog.h"

#include "forms/controls.h"
#include "qtbase/qtext.h"

#include <QDir>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QVBoxLayout>

namespace mazewright {

ProgramLog::ProgramLog(const ProgramLane &lane, QWidget *parent)
    : QWidget(parent)
    , m_lane(lane)
    , m_notice(newWarning())
    , m_text(new QPlainTextEdit)
    , m_run(new QPushButton)
{
    m_notice->setObjectName("programNotice");
    m_text->setObjectName("programLog");
    m_text->setAccessibleName(tr("Log"));
    m_text->setPlaceholderText(tr("What the program writes to standard error shows here."));
    m_text->setReadOnly(true);
    m_text->setMaximumBlockCount(2000);
    m_text->setMinimumSize(60, 30);
    QFont type = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    type.setPointSizeF(0.85 * font().pointSizeF());
    m_text->setFont(type);
    m_run->setObjectName("runProgram");
    m_run->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(2);
    layout->addWidget(m_notice);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_run);

    connect(m_run, &QPushButton::clicked, this, &ProgramLog::runRequested);
    connect(&lane, &ProgramLane::stateChanged, this, &ProgramLog::showState);
    showState();
}

void ProgramLog::showState()
{
    QString notice;
    if (!m_lane.isAllowed())
        notice = tr(
            "This file wants to run a program, with all your rights. Run it only if you trust it.");
    else if (m_lane.hasNewSource())
        notice = tr("Its source has changed. F9 runs it again.");
    m_notice->setText(notice);
    m_notice->setHidden(notice.isEmpty());
    m_run->setText(m_lane.isAllowed() ? tr("Run Again") : tr("Trust and Run"));

    // A very long line would take seconds to lay out.
    static const QRegularExpression tail(R"((?<=[^\n]{400})[^\n]+)");
    m_text->setPlainText(m_lane.isAllowed() ? m_lane.log().replace(tail, QString(u'…'))
                                            : commands());
    if (m_lane.isAllowed())
        m_text->moveCursor(QTextCursor::End);
}

QString ProgramLog::commands() const
{
    const Program &program = m_lane.program();
    QStringList lines{tr("Command: %1").arg(toQString(program.command).simplified())};
    if (!program.build.empty())
        lines.prepend(tr("Build: %1").arg(toQString(program.build).simplified()));
    lines.append(tr("Folder: %1").arg(QDir(toQString(program.folder)).absolutePath()));
    return lines.join(u'\n');
}

} // namespace mazewright
