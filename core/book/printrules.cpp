#include "book/printrules.h"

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

int PrintRules::mostPagesFor(QSizeF trim) const
{
    if (mostPages > 0)
        return int(mostPages);
    return trim.width() * trim.height() > 0.99 * LetterPage.width() * LetterPage.height() ? 590
                                                                                          : 828;
}

PrintRules::Cover PrintRules::coverFor(QSizeF trim, int pages) const
{
    constexpr double bleed = 0.125 * MillimetresPerInch;
    // A leaf has two pages, so the printer rounds an odd count up.
    const double spine = (pages + pages % 2) * pageThickness;
    return {{2 * (trim.width() + bleed) + spine, trim.height() + 2 * bleed}, spine};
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
