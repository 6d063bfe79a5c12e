#include "programs/graphprotocol.h"

#include "base/catalogue.h"
#include "base/options.h"
#include "formats/format.h"
#include "maze/distances.h"
#include "maze/moves.h"
#include "programs/words.h"

namespace mazewright {

namespace {

/// What a program may take to end once it has answered.
constexpr double SecondsToEnd = 1;

class GraphListener
{
public:
    GraphListener(Child &child, Transcript &transcript)
        : m_child(child)
        , m_transcript(transcript)
        , m_maze(transcript.maze)
    {}

    bool hasAnswer() const { return m_hasAnswer; }

    void hear(std::string_view line)
    {
        const std::int64_t mostLines = 1'000'000 + 4 * std::int64_t(m_maze.grid().cellCount());
        if (m_child.lineNumber() > mostLines)
            throw Misbehaviour(
                Outcome::Invalid,
                Text::tr("it flooded its output with more than %1 lines").arg(mostLines));
        m_line = line;
        Words words(line);
        const std::string_view verb = words.next();
        if (verb.empty())
            return;
        if (m_hasAnswer)
            refuse(Text::tr("%1 comes after the answer").arg(quotedLine(line)));
        if (verb == "visit" || verb == "frontier") {
            using Kind = Transcript::Event::Kind;
            m_transcript.events.push_back(
                {verb == "visit" ? Kind::Visit : Kind::Queue, readNode(words)});
        } else if (verb == "path") {
            readPath(words);
        } else if (verb == "none") {
            m_hasAnswer = true;
        } else if (verb.starts_with("maze") || verb.starts_with("wall")
                   || verb.starts_with("set")) {
            refuse(Text::tr("%1 looks like a command for mms, so choose that protocol")
                       .arg(quotedLine(line)));
        } else {
            refuse(Text::tr("%1 is not visit, frontier, path or none; other output belongs on "
                            "standard error")
                       .arg(quotedLine(line)));
        }
        if (!words.isAtEnd())
            refuse(Text::tr("%1 has a word too many").arg(quotedLine(line)));
        if (m_hasAnswer) {
            m_transcript.seconds = m_child.seconds();
            m_child.shortenTime(SecondsToEnd);
        }
    }

private:
    [[noreturn]] void refuse(const Text &cause) const
    {
        throw Misbehaviour(Outcome::Invalid,
                           Text::tr("line %1: %2").arg(m_child.lineNumber()).arg(cause));
    }

    CellId readNode(Words &words) const
    {
        const std::string_view word = Words(words).next();
        const std::optional<int> id = words.nextNumber();
        if (!id || *id < 0 || !m_maze.isFree(*id))
            refuse(Text::tr("in %1, %2 is not the id of a node")
                       .arg(quotedLine(m_line))
                       .arg(quotedLine(word)));
        return *id;
    }

    Text nodeName(CellId cell) const
    {
        const auto [x, y] = m_maze.grid().position(cell);
        return Text::tr("node %1 (at %2,%3)").arg(cell).arg(x).arg(y);
    }

    void checkMove(const Moves &moves, Standing from, CellId to, std::size_t step) const
    {
        bool isJoined = false;
        m_maze.forEachJoined(from.cell, [&](CellId next) { isJoined |= next == to; });
        if (isJoined && moves.allows(from, to))
            return;
        Text cause = Text::tr("step %1 of the path, from %2 to %3, breaks a rule of the maze");
        if (!isJoined)
            cause =
                m_maze.grid().sideTowards(from.cell, to)
                    ? Text::tr("step %1 of the path goes through a wall, from %2 to %3")
                    : Text::tr("step %1 of the path jumps from %2 to %3, which is no neighbour");
        refuse(cause.arg(step).arg(nodeName(from.cell)).arg(nodeName(to)));
    }

    void readPath(Words &words)
    {
        std::vector<CellId> path{readNode(words)};
        if (path.front() != m_maze.ends().start)
            refuse(Text::tr("the path begins at %1, and not at the start")
                       .arg(nodeName(path.front())));
        const Moves moves(m_maze);
        Standing standing = moves.entering(path.front());
        while (!words.isAtEnd()) {
            const CellId next = readNode(words);
            checkMove(moves, standing, next, path.size());
            standing = moves.entering(next, standing);
            path.push_back(next);
        }
        if (!m_maze.ends().isGoal(path.back()))
            refuse(Text::tr("the path ends at %1, which is no goal").arg(nodeName(path.back())));
        if (!moves.isAtGoal(standing))
            refuse(Text::tr("the path leaves out checkpoint %1").arg(standing.checkpoints + 1));
        m_transcript.solution = {.outcome = Outcome::Found, .path = std::move(path)};
        m_hasAnswer = true;
    }

    Child &m_child;
    Transcript &m_transcript;
    const Maze &m_maze;
    std::string_view m_line;
    bool m_hasAnswer = false;
};

} // namespace

QByteArray graphLine(const Maze &maze)
{
    return encodePuzzle({maze}, *findById(formats(), "graph")).bytes.replace('\n', "") + '\n';
}

void hearGraphProgram(Child &child, const Program &program, Transcript &transcript)
{
    GraphListener listener(child, transcript);
    while (const std::optional<std::string_view> line = child.readLine())
        listener.hear(*line);

    if (const Text failure = child.failure(); !failure.isEmpty())
        throw Misbehaviour(
            Outcome::Crashed,
            Text::tr("%1, after line %2 of its output").arg(failure).arg(child.lineNumber()));
    if (!listener.hasAnswer() && child.isRunning())
        throw Misbehaviour(Outcome::TimedOut,
                           Text::tr("it gave no answer within %1 s, and stalled after line %2")
                               .arg(formatNumber(program.timeout))
                               .arg(child.lineNumber()));
    if (!listener.hasAnswer())
        throw Misbehaviour(
            Outcome::Invalid,
            Text::tr("it ended after line %1 with neither path nor none").arg(child.lineNumber()));
    if (transcript.solution.isFound())
        return;
    if (const std::vector<CellId> path = shortestPath(transcript.maze); !path.empty()) {
        transcript.missesPath = true;
        throw Misbehaviour(Outcome::Invalid,
                           Text::tr("it answered none, but there is a path of %n move(s)", nullptr,
                                    int(path.size()) - 1));
    }
}

} // namespace mazewright
