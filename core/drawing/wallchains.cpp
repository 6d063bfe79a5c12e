#include "drawing/wallchains.h"

#include <numeric>
#include <tuple>

namespace mazewright {
namespace {

/// Edge e has the tips 2e, at its start, and 2e + 1.
using Tip = std::uint32_t;
constexpr Tip NoTip = std::numeric_limits<Tip>::max();

Edge leavingFrom(const std::vector<Edge> &edges, Tip tip)
{
    Edge edge = edges[tip / 2];
    if (tip % 2 == 1)
        std::swap(edge.from, edge.to);
    return edge;
}

/// Pairs the widest-set tips of one corner until at most one is left. If they all lie to one side,
/// the widest-set two are the outer two.
void pairTips(const std::vector<Edge> &edges, std::span<const Tip> tips, std::vector<Tip> &partner)
{
    const auto heading = [&edges](Tip tip) {
        const Edge edge = leavingFrom(edges, tip);
        return normalised(edge.to - edge.from);
    };
    for (std::size_t pairs = tips.size() / 2; pairs > 0; --pairs) {
        std::pair<Tip, Tip> widest;
        double leastAlike = 2;
        for (const Tip a : tips) {
            for (const Tip b : tips) {
                if (a >= b || partner[a] != NoTip || partner[b] != NoTip)
                    continue;
                if (const double alike = dot(heading(a), heading(b)); alike < leastAlike) {
                    widest = {a, b};
                    leastAlike = alike;
                }
            }
        }
        partner[widest.first] = widest.second;
        partner[widest.second] = widest.first;
    }
}

std::vector<Tip> findPartners(const std::vector<Edge> &edges)
{
    const auto cornerOf = [&edges](Tip tip) {
        return tip % 2 == 0 ? edges[tip / 2].from : edges[tip / 2].to;
    };
    std::vector<Tip> tips(2 * edges.size());
    std::iota(tips.begin(), tips.end(), 0);
    std::ranges::sort(tips, {},
                      [&](Tip tip) { return std::tuple(cornerOf(tip).y, cornerOf(tip).x, tip); });

    std::vector<Tip> partner(tips.size(), NoTip);
    for (auto first = tips.begin(); first != tips.end();) {
        const auto end = std::find_if(first, tips.end(),
                                      [&](Tip tip) { return cornerOf(tip) != cornerOf(*first); });
        pairTips(edges, {first, end}, partner);
        first = end;
    }
    return partner;
}

} // namespace

// The tips that meet at a corner are paired off, and a stroke is followed from tip to partner. A
// tip has one partner at most, so the edges fall into paths and rings, and none is in two. Corners
// are compared exactly, which is safe because a Geometry gives each the same numbers every time.
void chainEdges(const std::vector<Edge> &edges,
                const std::function<void(std::span<const Edge>)> &add)
{
    const std::vector<Tip> partner = findPartners(edges);
    std::vector<bool> used(edges.size());
    std::vector<Edge> chain;
    const auto followFrom = [&](Tip first) {
        chain.clear();
        for (Tip tip = first; tip != NoTip && !used[tip / 2]; tip = partner[tip ^ 1]) {
            used[tip / 2] = true;
            chain.push_back(leavingFrom(edges, tip));
        }
        if (!chain.empty())
            add(chain);
    };
    // Strokes with loose ends first. What is left after them is rings.
    for (Tip tip = 0; tip < partner.size(); ++tip) {
        if (partner[tip] == NoTip)
            followFrom(tip);
    }
    for (Tip tip = 0; tip < partner.size(); tip += 2)
        followFrom(tip);
}

} // namespace mazewright
