#pragma once

#include "drawing/figure.h"
#include "drawing/rulesymbols.h"

namespace mazewright {

/// What stands under a maze for its rules: the floors' names, a line for each rule with its
/// symbols, the blanks for a message, and questions that are too long for their cells. In cells.
class RuleCaption
{
public:
    /// `maze` is all that is drawn above. With a route the blanks are filled in.
    RuleCaption(const Figure &figure, const Rect &maze);

    /// Of the maze and the caption.
    const Rect &bounds() const { return m_bounds; }
    /// Of its smallest type. Missing if it has none.
    std::optional<double> typeSize() const;
    void draw(Canvas &canvas) const;

private:
    struct Line
    {
        Point anchor;
        QString text;
        TextStyle style;
    };

    void addFloorNames();
    void addLegend();
    void addSentence(const QString &text, std::vector<RuleSymbol> symbols, double size);
    void addBlanks();

    const Figure &m_figure;
    Rect m_bounds;
    /// The caption's own width, and how far down it has got.
    Rect m_column;
    double m_em = 0;
    std::vector<Line> m_lines;
    std::vector<RuleSymbol> m_symbols;
    Shape m_blanks;
};

} // namespace mazewright
