#include "puzzle/look.h"

namespace mazewright {

const NamedValues<Look::Style> &Look::styles()
{
    static const NamedValues<Style> table{
        {Style::Walls, "walls", Text::tr("Walls")},
        {Style::Corridors, "corridors", Text::tr("Curved corridors")},
    };
    return table;
}

const NamedValues<Look::Joins> &Look::joinKinds()
{
    static const NamedValues<Joins> table{
        {Joins::Square, "square", Text::tr("Square", "wall joins")},
        {Joins::Round, "round", Text::tr("Round")},
    };
    return table;
}

const NamedValues<Look::Markers> &Look::markerKinds()
{
    static const NamedValues<Markers> table{
        {Markers::Letters, "letters", Text::tr("Letters")},
        {Markers::Arrows, "arrows", Text::tr("Arrows")},
        {Markers::Dots, "dots", Text::tr("Dots")},
        {Markers::Pictures, "pictures", Text::tr("Pictures")},
        {Markers::None, "none", Text::tr("None")},
    };
    return table;
}

const NamedValues<Look::Paths> &Look::pathKinds()
{
    static const NamedValues<Paths> table{
        {Paths::Plain, "plain", Text::tr("Plain", "paths")},
        {Paths::Road, "road", Text::tr("Road")},
        {Paths::River, "river", Text::tr("River")},
        {Paths::Hedge, "hedge", Text::tr("Hedge")},
        {Paths::Stones, "stones", Text::tr("Stone wall")},
    };
    return table;
}

} // namespace mazewright
