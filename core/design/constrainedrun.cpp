#include "design/constrainedrun.h"

#include "base/catalogue.h"
#include "base/error.h"

namespace mazewright {
namespace {

const Recipe &checkedRecipe(const Constraints &constraints)
{
    const Generator *generator = findById(generators(), constraints.recipe().generator);
    if (const Text reason = generator ? whyNotConstrain(*generator, constraints.hasPath()) : Text();
        !reason.isEmpty())
        throw Error(reason);
    return constraints.recipe();
}

} // namespace

Text whyNotConstrain(const Generator &generator, bool hasPath)
{
    if (!generator.perfect || generator.needs > Generator::Needs::NoFixedPassages) {
        return Text::tr("%1 cannot work around a drawn solution, locks or the edge of a selection; "
                        "choose another generator")
            .arg(generator.name);
    }
    if (hasPath && generator.needs != Generator::Needs::Nothing) {
        return Text::tr("%1 cannot work around a drawn solution; choose another generator")
            .arg(generator.name);
    }
    return {};
}

ConstrainedRun::ConstrainedRun(std::shared_ptr<const Constraints> constraints)
    : GeneratorRun(constraints->cleared().sharedGrid(), checkedRecipe(*constraints),
                   constraints->part(), constraints->hasPath())
    , m_constraints(std::move(constraints))
    , m_whole(m_constraints->cleared())
{}

std::function<Maze()> ConstrainedRun::finishingWork() const
{
    return [constraints = m_constraints, carved = board().maze()] {
        return constraints->merged(carved);
    };
}

ChangeSet ConstrainedRun::takeChanges()
{
    // Past GeneratorRun, since the whole maze is updated before it is projected.
    ChangeSet cells = Run::takeChanges(); // NOLINT(bugprone-parent-virtual-call)
    if (!std::exchange(m_hasShownAll, true))
        cells = ChangeSet::everything();
    const Maze &part = board().maze();
    for (CellId cell = 0; cells.isEverything() && cell < part.grid().cellCount(); ++cell)
        m_constraints->show(part, cell, m_whole);
    for (const CellId cell : cells.cells())
        m_constraints->show(part, cell, m_whole);
    return projected(cells);
}

Maze generate(Constraints constraints, const Progress &progress)
{
    ConstrainedRun run(std::make_shared<const Constraints>(std::move(constraints)));
    run.finish(progress);
    return run.result();
}

} // namespace mazewright
