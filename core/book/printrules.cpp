#include "book/printrules.h"

#include <cmath>

namespace mazewright {

double PrintRules::insideMarginFor(int pages) const
{
    struct Band
    {
        int mostPages;
        double inches;
    };
    constexpr std::array<Band, 5> bands{{{150, 0.375},
                                         {300, 0.5},
                                         {500, 0.625},
                                         {700, 0.75},
                                         {std::numeric_limits<int>::max(), 0.875}}};
    return insideMargin > 0 ? insideMargin
                            : std::ranges::lower_bound(bands, pages, {}, &Band::mostPages)->inches
                                  * MillimetresPerInch;
}

int PrintRules::mostPagesFor(QSizeF trim, Paper paper) const
{
    struct Limit
    {
        QSizeF inches;
        int white;
        int cream;
        int colour;
    };
    constexpr std::array<Limit, 5> limits{{{{8.5, 8.5}, 590, 550, 590},
                                           {{8.5, 11}, 590, 550, 590},
                                           {{8.25, 6}, 800, 750, 800},
                                           {{8.25, 8.25}, 800, 750, 800},
                                           {{8.27, 11.69}, 780, 730, 590}}};
    if (mostPages > 0)
        return int(mostPages);
    Limit limit{{}, 828, 776, 828};
    for (const Limit &row : limits) {
        if (const QSizeF off = row.inches - trim / MillimetresPerInch;
            std::hypot(off.width(), off.height()) < 0.015)
            limit = row;
    }
    if (paper == Paper::Cream)
        return limit.cream;
    return paper == Paper::Colour ? limit.colour : limit.white;
}

bool PrintRules::allowsTrim(QSizeF trim)
{
    const QSizeF inches = trim / MillimetresPerInch;
    return inches.width() > 3.995 && inches.width() < 8.505 && inches.height() > 5.995
           && inches.height() < 11.695;
}

PrintRules::Cover PrintRules::coverFor(QSizeF trim, int pages, Paper paper) const
{
    double thickness = pageThickness;
    if (std::abs(thickness - PrintRules().pageThickness) < 1e-6
        && (paper == Paper::Cream || paper == Paper::Colour))
        thickness = (paper == Paper::Cream ? 0.0025 : 0.002347) * MillimetresPerInch;
    // A leaf has two pages, so the printer rounds an odd count up.
    const double spine = (pages + pages % 2) * thickness;
    return {{2 * (trim.width() + Bleed) + spine, trim.height() + 2 * Bleed}, spine};
}

const NamedValues<Paper> &paperKinds()
{
    static const NamedValues<Paper> table{
        {Paper::Unnamed, "any", Text::tr("Any", "paper")},
        {Paper::White, "white", Text::tr("White, black ink")},
        {Paper::Cream, "cream", Text::tr("Cream, black ink")},
        {Paper::Colour, "colour", Text::tr("White, colour ink")},
    };
    return table;
}

const std::vector<PrintRule> &printRules()
{
    static const std::vector<PrintRule> table{
        {"outer-margin", Text::tr("Least outer margin (mm)"), 100, &PrintRules::outerMargin},
        {"inside-margin", Text::tr("Least inside margin (mm, 0 by page count)"), 100,
         &PrintRules::insideMargin},
        {"thinnest-line", Text::tr("Thinnest line (pt)"), 20, &PrintRules::thinnestLinePoints},
        {"smallest-type", Text::tr("Smallest type (pt)"), 72, &PrintRules::smallestTypePoints},
        {"narrowest-corridor", Text::tr("Narrowest corridor (mm)"), 100,
         &PrintRules::narrowestCorridor},
        {"fewest-pages", Text::tr("Fewest pages"), 1000, &PrintRules::fewestPages},
        {"most-pages", Text::tr("Most pages (0 by trim size)"), 1000, &PrintRules::mostPages},
        {"page-thickness", Text::tr("Page thickness (mm; cream is 0.0635)"), 1,
         &PrintRules::pageThickness},
    };
    return table;
}

} // namespace mazewright
