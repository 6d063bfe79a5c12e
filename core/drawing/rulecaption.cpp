#include "drawing/rulecaption.h"

#include "qtbase/qtext.h"

#include <QTextBoundaryFinder>

namespace mazewright {

namespace {

QStringList linesWithin(const QString &text, double ems)
{
    QStringList lines{QString()};
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    for (qsizetype from = 0; breaks.toNextBoundary() > 0; from = breaks.position()) {
        // A letter such as "c)" stays with its answer.
        if (breaks.position() - from == 3 && text[from + 1] == u')'
            && breaks.position() < text.size())
            breaks.toNextBoundary();
        const QString word = text.mid(from, breaks.position() - from);
        if (!lines.last().isEmpty() && roughWidthOf(lines.last() + word.trimmed()) > ems)
            lines.append(QString());
        lines.last() += word;
    }
    return lines;
}

/// A long list of questions spreads beyond the maze, until both together are as tall as a page.
double columnWidthFor(const Rules &rules, double mazeHeight, double width, double size)
{
    const auto heightAt = [&](double tried) {
        double height = mazeHeight;
        for (const std::string &footnote : rules.footnotes)
            height += 1.4 * size * double(linesWithin(toQString(footnote), tried / size).size());
        return height;
    };
    while (!rules.footnotes.empty() && heightAt(width) > 1.4 * width)
        width *= 1.1;
    return width;
}

} // namespace

RuleCaption::RuleCaption(const Figure &figure, const Rect &maze)
    : m_figure(figure)
    , m_bounds(maze)
{
    if (figure.wallsOnly)
        return;
    // The type keeps its size on a page, whatever the number of cells.
    double width = std::max(maze.width(), 0.75 * maze.height());
    m_em = width / 38;
    if (figure.look.explainsRules)
        width = columnWidthFor(figure.maze.rules(), maze.height(), width, 0.85 * m_em);
    addFloorNames();
    const double top = m_bounds.bottom + 0.4 * m_em;
    m_column = {maze.centre().x - width / 2, top, maze.centre().x + width / 2, top};
    if (figure.look.explainsRules)
        addLegend();
    addBlanks();
    for (const std::string &footnote : figure.maze.rules().footnotes) {
        if (figure.look.explainsRules)
            addSentence(toQString(footnote), {}, 0.85 * m_em);
    }
    if (m_column.height() > 0)
        m_bounds = m_bounds.including(m_column);
}

std::optional<double> RuleCaption::typeSize() const
{
    if (m_lines.empty())
        return std::nullopt;
    return std::ranges::min(m_lines, {}, [](const Line &line) { return line.style.size; })
        .style.size;
}

void RuleCaption::addFloorNames()
{
    const Grid &grid = m_figure.grid();
    for (int floor = 0; grid.floors() > 1 && floor < grid.floors(); ++floor) {
        const Rect box = grid.boundsOfFloor(floor);
        const double size = std::min({m_em, box.width() / 7, 1 + box.height() / 14});
        const Point anchor{box.left, box.bottom + 0.2 + size};
        if (m_figure.floor.value_or(floor) != floor)
            continue;
        m_lines.push_back({anchor,
                           toQString(Text::tr("Floor %1").arg(floor + 1)),
                           {.size = size, .isBold = true}});
        m_bounds = m_bounds.including(anchor + Point{0, 0.3 * size});
    }
}

void RuleCaption::addLegend()
{
    const Rules &rules = m_figure.maze.rules();
    const auto explain = [this](bool isUsed, const Text &text,
                                std::vector<RuleSymbol> symbols = {}) {
        if (isUsed)
            addSentence(toQString(text), std::move(symbols), m_em);
    };
    const auto stairs = std::ranges::count(rules.links, true, &Link::isStair);
    explain(!rules.falseStarts.empty(), Text::tr("Only one start leads to the goal. Which is it?"),
            {{.piece = Piece::Start, .label = "?"}});
    explain(!rules.doors.empty(), Text::tr("Fetch a key to pass the door with its number."),
            {{.piece = Piece::Key, .label = "1", .number = 1},
             {.piece = Piece::Door, .label = "1", .heading = {1, 0}, .number = 1}});
    explain(!rules.checkpoints.empty(), Text::tr("Visit the diamonds in order before you leave."),
            {{.piece = Piece::Checkpoint, .label = "1"}});
    explain(!rules.arrows.empty(), Text::tr("Never go against an arrow."),
            {{.piece = Piece::Arrow, .heading = {1, 0}}});
    explain(stairs > 0, Text::tr("Stairs lead up or down to the same letter."),
            {{.piece = Piece::Stair, .label = "A"},
             {.piece = Piece::Stair, .label = "A", .heading = {0, 1}}});
    explain(stairs < std::ssize(rules.links),
            Text::tr("You may jump between portals with the same letter."),
            {{.piece = Piece::Portal, .label = "A"}});
    explain(rules.trail.has_value(), rules.trail.value_or(ValueTrail()).instruction());
    explain(rules.trail.has_value(), Text::tr("Cross the sides of cells, never their corners."));
    explain(!rules.questions.empty(),
            Text::tr("At each question, go on through the right answer."));
    explain(!rules.message.empty(), Text::tr("The letters on the right way spell a message."));
}

void RuleCaption::addSentence(const QString &text, std::vector<RuleSymbol> symbols, double size)
{
    double left = m_column.left;
    if (!symbols.empty())
        m_column.bottom += 0.25 * size;
    for (RuleSymbol &symbol : symbols) {
        symbol.radius = (symbol.piece == Piece::Door ? 0.5 : 0.72) * size;
        symbol.centre = {left + 0.9 * size, m_column.bottom + 0.7 * size};
        m_symbols.push_back(symbol);
        left += 1.8 * size;
    }
    left += symbols.empty() ? 0 : 0.3 * size;
    for (const QString &line : linesWithin(text, (m_column.right - left) / size)) {
        m_lines.push_back(
            {{left, m_column.bottom + 1.05 * size},
             line.trimmed(),
             {.size = std::min(size, (m_column.right - left) / roughWidthOf(line.trimmed()))}});
        m_column.bottom += (symbols.empty() ? 1.4 : 1.6) * size;
    }
}

void RuleCaption::addBlanks()
{
    const Message &message = m_figure.maze.rules().message;
    const bool isFilledIn = m_figure.route && !m_figure.route->isEmpty();
    const double pitch = 1.8 * m_em;
    double left = m_column.right;
    for (auto letter = message.begin(); letter != message.end(); ++letter) {
        if (*letter == " ") {
            left += 0.7 * pitch;
            continue;
        }
        // A word goes on the next line whole, unless it is too long for any.
        const bool startsWord = letter == message.begin() || letter[-1] == " ";
        const auto letters = startsWord ? std::find(letter, message.end(), " ") - letter : 1;
        if (left + double(letters) * pitch > m_column.right + 1e-6) {
            left = m_column.left;
            m_column.bottom += 1.3 * pitch;
        }
        const double baseline = m_column.bottom - 0.2 * m_em;
        m_blanks.addLine({left, baseline}, {left + 0.8 * pitch, baseline});
        if (isFilledIn)
            m_lines.push_back({{left + 0.4 * pitch, baseline - 0.35 * m_em},
                               toQString(*letter),
                               {.size = 1.4 * m_em, .isBold = true, .alignment = 0.5}});
        left += pitch;
    }
}

void RuleCaption::draw(Canvas &canvas) const
{
    for (const RuleSymbol &symbol : m_symbols)
        symbol.draw(m_figure.inkOnly, m_figure.leastLine, canvas);
    for (const Line &line : m_lines)
        canvas.drawTextLine(line.anchor, line.text, line.style);
    canvas.stroke(m_blanks,
                  {Qt::black, std::max(m_figure.leastLine, 0.06 * m_em), Pen::Ends::Flat});
}

} // namespace mazewright
