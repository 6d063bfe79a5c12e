#include "programs/mmsprotocol.h"

#include "base/options.h"
#include "programs/mmsdisplay.h"
#include "programs/mmsmouse.h"
#include "reshape/contest.h"
#include "reshape/reshape.h"

namespace mazewright {

namespace {

/// Many programs never end: they roam, or ask for ever whether they have been reset.
constexpr std::int64_t MostMovesPerCell = 50;
constexpr std::int64_t MostRepliesInOnePlace = 20'000;
constexpr int MostRunsSinceBest = 8;
constexpr std::int64_t MostMmsLines = 4'000'000;
constexpr std::int64_t MostUnknownLines = 10'000;

class MmsListener
{
public:
    MmsListener(Child &child, const Program &program, Transcript &transcript)
        : m_child(child)
        , m_transcript(transcript)
        , m_mouse(transcript, program.resetAfter)
        , m_display(transcript)
    {}

    void hear(std::string_view line)
    {
        Words words(line);
        const auto verb = words.next();
        const std::int64_t movesBefore = m_mouse.moves();
        if (const std::optional<std::string> reply = m_mouse.obey(verb, words)) {
            m_child.write(QByteArray::fromStdString(*reply + '\n'));
            m_repliesInPlace = m_mouse.moves() == movesBefore ? m_repliesInPlace + 1 : 0;
            m_unknown = {};
            m_hasSpoken = true;
        } else if (!verb.empty() && !m_display.obey(verb, words)) {
            m_unknown = Text::tr("line %1, %2, is no mms command and gets no reply")
                            .arg(m_child.lineNumber())
                            .arg(quotedLine(line));
            m_child.remark(m_unknown);
            ++m_unknownLines;
        }
        checkLimits();
    }

    /// Whether all that it has asked for was nonsense.
    bool isNonsense() const { return !m_hasSpoken && m_unknownLines > 0; }

    /// Ends the run, adding where the program was and what may have led to it.
    [[noreturn]] void stop(Outcome outcome, const Text &cause)
    {
        if (outcome == Outcome::TimedOut && m_mouse.runsSinceBest() > 1)
            m_mouse.countOnlyToBestRun();
        const Text placed = Text::tr("%1, after line %2 and step %3")
                                .arg(cause)
                                .arg(m_child.lineNumber())
                                .arg(m_mouse.moves());
        const Text &lead = m_unknown.isEmpty() ? m_mouse.lastCrash() : m_unknown;
        throw Misbehaviour(
            outcome, lead.isEmpty() ? placed : Text::verbatim("%1; %2").arg(placed).arg(lead));
    }

private:
    void checkLimits()
    {
        if (m_mouse.runsSinceBest() >= MostRunsSinceBest)
            stop(Outcome::TimedOut, Text::tr("it kept running without getting better"));
        if (m_child.lineNumber() > MostMmsLines || std::ssize(m_transcript.events) > MostMmsLines
            || m_unknownLines > MostUnknownLines)
            stop(Outcome::Invalid, Text::tr("it flooded its output"));
        if (m_repliesInPlace > MostRepliesInOnePlace)
            stop(Outcome::TimedOut, Text::tr("it sent %1 commands without leaving its cell")
                                        .arg(MostRepliesInOnePlace));
        if (m_mouse.moves()
            >= MostMovesPerCell * std::max(m_transcript.maze.grid().cellCount(), 64U))
            stop(Outcome::TimedOut, Text::tr("it was still roaming at the limit of moves"));
    }

    Child &m_child;
    const Transcript &m_transcript;
    MmsMouse m_mouse;
    MmsDisplay m_display;
    bool m_hasSpoken = false;
    std::int64_t m_repliesInPlace = 0;
    std::int64_t m_unknownLines = 0;
    /// Empty if it has had a reply since.
    Text m_unknown;
};

} // namespace

Maze asInMms(const Maze &maze)
{
    Maze loaded = enclosed(maze);
    loaded.setEnds(contestEnds(loaded.grid()));
    return loaded;
}

void hearMmsProgram(Child &child, const Program &program, Transcript &transcript)
{
    MmsListener listener(child, program, transcript);
    while (const std::optional<std::string_view> line = child.readLine())
        listener.hear(*line);

    if (child.isRunning())
        listener.stop(Outcome::TimedOut,
                      Text::tr("its %1 s were up").arg(formatNumber(program.timeout)));
    if (const Text failure = child.failure(); !failure.isEmpty())
        listener.stop(Outcome::Crashed, failure);
    if (!transcript.solution.isFound())
        listener.stop(listener.isNonsense() ? Outcome::Invalid : Outcome::GaveUp,
                      Text::tr("it ended without reaching the goal"));
}

} // namespace mazewright
