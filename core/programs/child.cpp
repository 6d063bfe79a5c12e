#include "programs/child.h"

#include "qtbase/qtext.h"

#include <QDir>

#ifdef Q_OS_UNIX
#include <unistd.h>

#include <csignal>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace mazewright {

namespace {

constexpr int MillisecondsBetweenChecks = 10;
constexpr int MostMegabytes = 128;

QDeadlineTimer deadlineIn(double seconds)
{
    return QDeadlineTimer(qint64(seconds * 1000), Qt::PreciseTimer);
}

} // namespace

Text quotedLine(std::string_view line)
{
    constexpr int mostShown = 60;
    QString shown = toQString(line.substr(0, 4 * mostShown + 4));
    std::ranges::replace_if(
        shown, [](QChar any) { return any.category() == QChar::Other_Control; }, u'?');
    return verbatim(u'"' + (shown.size() > mostShown ? shown.left(mostShown) + u'…' : shown)
                    + u'"');
}

Child::Child(const std::string &command, const std::string &folder, double timeout,
             const Progress &progress)
    : m_progress(progress)
    , m_deadline(deadlineIn(timeout))
{
    const QStringList words = QProcess::splitCommand(toQString(command));
    if (words.isEmpty())
        throw Misbehaviour(Outcome::Crashed, Text::tr("the command is empty"));
    if (!QDir(toQString(folder)).exists())
        throw Misbehaviour(Outcome::Crashed, Text::tr("there is no folder %1").arg(folder));
    m_process.setWorkingDirectory(toQString(folder));
#ifdef Q_OS_UNIX
    m_process.setChildProcessModifier([] {
        setsid();
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    });
#endif
    m_clock.start();
    m_process.start(words.first(), words.mid(1));
    if (!m_process.waitForStarted())
        throw Misbehaviour(Outcome::Crashed,
                           Text::tr("%1 could not be started: %2")
                               .arg(verbatim(words.first()))
                               .arg(verbatim(m_process.errorString().section(": ", -1))));
    m_group = m_process.processId();
}

Child::~Child()
{
#ifdef Q_OS_UNIX
    if (m_group > 0)
        kill(-pid_t(m_group), SIGKILL);
#endif
#ifdef Q_OS_LINUX
    // A shell or `timeout` makes groups of its own, and no call signals a whole session.
    for (const QString &name : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs, QDir::Unsorted)) {
        if (m_group > 0 && getsid(name.toInt()) == m_group)
            kill(name.toInt(), SIGKILL);
    }
#endif
    m_process.kill();
    m_process.waitForFinished();
}

void Child::write(const QByteArray &bytes)
{
    if (m_process.isWritable() && isRunning())
        m_process.write(bytes);
}

std::optional<std::string_view> Child::readLine()
{
    qsizetype end = m_output.indexOf('\n', m_lineStart);
    while (end < 0) {
        m_output.remove(0, std::exchange(m_lineStart, 0));
        const qsizetype searched = m_output.size();
        if (searched > LongestLine)
            throw Misbehaviour(Outcome::Invalid,
                               Text::tr("it flooded its output: line %1 is longer than %2 MB")
                                   .arg(m_lineNumber + 1)
                                   .arg(LongestLine >> 20));
        if (!readMore()) {
            if (m_output.isEmpty() || isRunning())
                return std::nullopt;
            m_output += '\n';
        }
        end = m_output.indexOf('\n', searched);
    }
    ++m_lineNumber;
    const qsizetype start = std::exchange(m_lineStart, end + 1);
    return std::string_view(m_output.constData() + start, end - start);
}

bool Child::readMore()
{
    while (true) {
        m_progress.checkpoint();
        m_delay.checkpoint();
        readErrors();
        if (m_bytesRead > qint64(MostMegabytes) << 20)
            throw Misbehaviour(Outcome::Invalid,
                               Text::tr("it flooded its output with more than %1 MB, after line %2")
                                   .arg(MostMegabytes)
                                   .arg(m_lineNumber));
        if (isRunning() && m_deadline.hasExpired())
            return false;
        if (QByteArray bytes = m_process.readAllStandardOutput(); !bytes.isEmpty()) {
            m_bytesRead += bytes.size();
            m_output += bytes.replace('\r', "");
            return true;
        }
        if (!isRunning())
            return false;
        // That returns at once if the process has closed its output.
        if (!m_process.waitForReadyRead(MillisecondsBetweenChecks) && isRunning())
            m_process.waitForFinished(1);
    }
}

void Child::readErrors()
{
    const QByteArray bytes = m_process.readAllStandardError();
    m_bytesRead += bytes.size();
    m_log += bytes;
    if (m_log.size() > 2 * LogBytes)
        m_log = "…" + m_log.right(LogBytes);
}

void Child::shortenTime(double seconds)
{
    m_deadline = std::min(m_deadline, deadlineIn(seconds));
}

Text Child::failure() const
{
    if (isRunning())
        return {};
    if (m_process.exitStatus() == QProcess::CrashExit)
        return Text::tr("it was ended by signal %1").arg(m_process.exitCode());
    return m_process.exitCode() == 0
               ? Text()
               : Text::tr("it ended with exit code %1").arg(m_process.exitCode());
}

void Child::remark(const Text &text)
{
    readErrors();
    m_log +=
        (m_log.isEmpty() || m_log.endsWith('\n') ? "[" : "\n[") + toQString(text).toUtf8() + "]\n";
}

std::string Child::log()
{
    readErrors();
    return m_log.toStdString();
}

} // namespace mazewright
