#pragma once

#include "base/named.h"
#include "base/text.h"
#include "print/pagesize.h"

// What a print-on-demand paperback has to meet, all in one place. The figures are those commonly
// given for Amazon KDP. Lengths are in millimetres unless named otherwise.

namespace mazewright {

inline constexpr double Bleed = 0.125 * MillimetresPerInch;

/// White and cream paper take black ink only.
enum class Paper { Unnamed, White, Cream, Colour };

const NamedValues<Paper> &paperKinds();

struct PrintRules
{
    double outerMargin = 0.25 * MillimetresPerInch;
    /// 0 goes by the page count.
    double insideMargin = 0;
    double thinnestLinePoints = 0.75;
    double smallestTypePoints = 7;
    /// From the middle of one wall to the middle of the next.
    double narrowestCorridor = 2.5;
    double fewestPages = 24;
    /// 0 goes by the trim size.
    double mostPages = 0;
    /// Of one page. Left at this, which is white paper, it goes by the paper.
    double pageThickness = 0.002252 * MillimetresPerInch;

    double insideMarginFor(int pages) const;
    int mostPagesFor(QSizeF trim, Paper paper = Paper::Unnamed) const;
    static bool allowsTrim(QSizeF trim);

    struct Cover
    {
        /// Back, spine and front in one piece, with the bleed.
        QSizeF size;
        double spine;
    };
    Cover coverFor(QSizeF trim, int pages, Paper paper = Paper::Unnamed) const;

    bool operator==(const PrintRules &) const = default;
};

/// A rule that the user may override, under its id in files and on the command line.
struct PrintRule
{
    std::string_view id;
    Text name;
    double most;
    double PrintRules::*value;
};

const std::vector<PrintRule> &printRules();

} // namespace mazewright
