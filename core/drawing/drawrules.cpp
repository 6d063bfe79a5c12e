#include "drawing/drawrules.h"

#include "drawing/cellshape.h"
#include "drawing/rulesymbols.h"
#include "grid/fittedgeometry.h"
#include "maze/moves.h"
#include "qtbase/qtext.h"
#include "rules/labels.h"

namespace mazewright {

namespace {

class SymbolLister
{
public:
    explicit SymbolLister(const Figure &figure)
        : m_figure(figure)
        , m_rules(figure.maze.rules())
    {}

    std::vector<RuleSymbol> list() &&
    {
        const Overlay *overlay = m_figure.overlay;
        const Standing held = overlay ? Standing{NoCell, overlay->counter(Counter::Keys),
                                                 overlay->counter(Counter::Checkpoints)}
                                      : m_figure.held;
        for (const auto &[cell, number] : m_rules.keys)
            inCell(cell, {.piece = Piece::Key,
                          .label = QString::number(number),
                          .number = number,
                          .isSpent = held.hasKey(number)});
        for (const auto &[passage, number] : m_rules.doors)
            inWall(passage, {.piece = Piece::Door,
                             .label = QString::number(number),
                             .number = number,
                             .isSpent = held.hasKey(number)});
        for (std::uint32_t index = 0; index < m_rules.checkpoints.size(); ++index)
            inCell(m_rules.checkpoints[index], {.piece = Piece::Checkpoint,
                                                .label = QString::number(index + 1),
                                                .isSpent = index < held.checkpoints});
        for (const Passage arrow : m_rules.arrows)
            inWall(arrow, {.piece = Piece::Arrow});
        for (int index = 0; index < std::ssize(m_rules.links); ++index)
            addLink(index);
        const std::vector<CellId> starts = allStartsOf(m_figure.maze);
        for (std::size_t index = 0; !m_rules.falseStarts.empty() && index < starts.size(); ++index)
            inCell(starts[index],
                   {.piece = Piece::Start, .label = toQString(letterOfStart(index))});
        return std::move(m_symbols);
    }

private:
    void inCell(CellId cell, RuleSymbol symbol)
    {
        symbol.centre = m_figure.geometry().centre(cell);
        symbol.radius = std::clamp(0.94 * roomInCell(m_figure, cell), 0.2, 0.45);
        if (m_figure.shows(cell))
            m_symbols.push_back(std::move(symbol));
    }

    void inWall(Passage passage, RuleSymbol symbol)
    {
        const Wall wall{passage.from,
                        m_figure.grid().sideTowards(passage.from, passage.to).value()};
        const Edge edge = m_figure.geometry().edge(wall);
        symbol.centre =
            m_figure.grid().fitted() ? m_figure.grid().fitted()->link(wall).door : edge.middle();
        symbol.heading = edge.outward();
        symbol.radius = std::clamp(0.3 * distance(edge.from, edge.to), 0.22, 0.29);
        if (m_figure.shows(wall.cell))
            m_symbols.push_back(std::move(symbol));
    }

    void addLink(int index)
    {
        const Link &link = m_rules.links[index];
        for (const auto &[cell, far] : {std::pair(link.one, link.other), {link.other, link.one}})
            inCell(cell, {.piece = link.isStair ? Piece::Stair : Piece::Portal,
                          .label = toQString(letterOfLink(m_rules, index)),
                          .heading = {0, far > cell ? -1.0 : 1.0},
                          .number = index});
    }

    const Figure &m_figure;
    const Rules &m_rules;
    std::vector<RuleSymbol> m_symbols;
};

/// Texts of one sort share one size where their cells allow it, so that size tells nothing.
class CellTexts
{
public:
    explicit CellTexts(const Figure &figure)
        : m_figure(figure)
        , m_rules(figure.maze.rules())
    {
        for (const auto &[cell, text] : m_rules.texts) {
            double &widest = m_widest[m_rules.questions.contains(cell) ? 1 : 0];
            widest = std::max(widest, roughWidthOf(toQString(text)));
        }
    }

    double sizeIn(CellId cell) const
    {
        const double room = roomOf(cell);
        return std::min((m_rules.questions.empty() ? 1.45 : 1.15) * room,
                        2.05 * room / m_widest[m_rules.questions.contains(cell) ? 1 : 0]);
    }

    void draw(const Rect &region, Canvas &canvas) const
    {
        std::set<CellId> walked;
        if (m_figure.route && !m_rules.texts.empty())
            walked.insert(m_figure.route->cells().begin(), m_figure.route->cells().end());
        for (const auto &[cell, text] : m_rules.texts) {
            const Point centre = m_figure.geometry().centre(cell);
            if (!region.contains(centre) || !m_figure.shows(cell))
                continue;
            const bool asks = m_rules.questions.contains(cell);
            if (Shape disc; asks || walked.contains(cell)) {
                disc.addCircle(centre, 1.1 * roomOf(cell));
                canvas.fill(disc, asks ? QColor(0xe4, 0xe4, 0xe4) : QColor(Qt::white));
                canvas.stroke(
                    disc, {walked.contains(cell) ? m_figure.look.solutionColour : QColor(Qt::gray),
                           std::max(m_figure.leastLine, walked.contains(cell) ? 0.05 : 0.015)});
            }
            const bool isOnDark =
                !asks && !walked.contains(cell) && qGray(m_figure.look.floorColour.rgb()) < 110;
            drawCentred(toQString(text), centre,
                        {.size = sizeIn(cell), .colour = isOnDark ? Qt::white : Qt::black}, canvas);
        }
    }

private:
    double roomOf(CellId cell) const { return std::clamp(roomInCell(m_figure, cell), 0.2, 0.42); }

    const Figure &m_figure;
    const Rules &m_rules;
    /// In ems, of the answers or other texts, and of the questions.
    std::array<double, 2> m_widest{1, 1};
};

} // namespace

void drawRules(const Figure &figure, const Rect &region, Canvas &canvas)
{
    if (figure.wallsOnly || !figure.maze.hasRules())
        return;
    CellTexts(figure).draw(region.grown(1), canvas);
    for (const RuleSymbol &symbol : SymbolLister(figure).list()) {
        if (region.grown(1).contains(symbol.centre))
            symbol.draw(figure.inkOnly, figure.leastLine, canvas);
    }
}

std::optional<double> smallestTypeOfRules(const Figure &figure)
{
    std::vector<double> sizes;
    for (const RuleSymbol &symbol : SymbolLister(figure).list()) {
        if (!symbol.label.isEmpty())
            sizes.push_back(symbol.typeSize());
    }
    const CellTexts texts(figure);
    for (const auto &[cell, text] : figure.maze.rules().texts)
        sizes.push_back(texts.sizeIn(cell));
    return sizes.empty() || figure.wallsOnly ? std::nullopt
                                             : std::optional(std::ranges::min(sizes));
}

} // namespace mazewright
