#include "playback/programlane.h"

#include "programs/runprogram.h"
#include "qtbase/qtext.h"

#include <QDir>
#include <QProcess>

namespace mazewright {

ProgramLane::ProgramLane(const MazeDocument &document, SolverChoice choice)
    : SolverLane(document, std::move(choice))
{
    m_lull.setSingleShot(true);
    connect(&m_lull, &QTimer::timeout, this, &ProgramLane::start);
    connect(&m_source, &QFileSystemWatcher::fileChanged, this, [this] {
        m_hasNewSource = true;
        emit stateChanged();
    });
    connect(&m_job, &Job::failed, this, [this](const QString &message) {
        m_buildLog = message;
        replay(nullptr, verbatim(message.section(u'\n', 0, 0)));
        emit stateChanged();
    });
}

QString ProgramLane::log() const
{
    return choice().transcript ? toQString(choice().transcript->log) : m_buildLog;
}

void ProgramLane::run()
{
    m_isAllowed = true;
    m_needsBuild = true;
    watchSource();
    followDocument();
    m_lull.setInterval(0);
}

void ProgramLane::followDocument()
{
    m_job.cancel();
    m_buildLog.clear();
    if (m_isAllowed)
        m_lull.start(150);
    replay(nullptr, m_isAllowed ? Text::tr("the program is running")
                                : Text::tr("the program has not been run"));
    emit stateChanged();
}

void ProgramLane::start()
{
    m_job.start(
        [choice = choice(), maze = document().maze(),
         needsBuild = m_needsBuild](Progress &progress) {
            if (needsBuild)
                buildProgram(*choice.program, progress);
            return mazewright::recorded(choice, maze, progress).transcript;
        },
        [this](std::shared_ptr<const Transcript> transcript) {
            m_needsBuild = false;
            replay(std::move(transcript));
            emit recorded();
            emit stateChanged();
        });
}

void ProgramLane::watchSource()
{
    m_hasNewSource = false;
    if (!m_source.files().isEmpty())
        m_source.removePaths(m_source.files());
    // What a build writes is no source.
    const QStringList words = QProcess::splitCommand(
        toQString(program().build.empty() ? program().command : program().build));
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QFileInfo file(QDir(toQString(program().folder)), words[index]);
        if (file.isFile() && words.value(index - 1) != "-o")
            m_source.addPath(file.filePath());
    }
}

} // namespace mazewright
