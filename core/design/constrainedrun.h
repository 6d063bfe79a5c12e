#pragma once

#include "design/constraints.h"
#include "generators/generatorrun.h"

namespace mazewright {

/// Why the generator cannot work around locks or within a selection, or else around a drawn path;
/// empty if it can.
Text whyNotConstrain(const Generator &generator, bool hasPath);

/// A maze being generated around what has to stay. It shows the whole maze, not the workpiece.
class ConstrainedRun final : public GeneratorRun
{
public:
    /// Throws Error if the recipe does not suit the constraints.
    explicit ConstrainedRun(std::shared_ptr<const Constraints> constraints);

    std::function<Maze()> finishingWork() const override;
    const Maze &maze() const override { return m_whole; }
    ChangeSet takeChanges() override;

private:
    std::shared_ptr<const Constraints> m_constraints;
    Maze m_whole;
    bool m_hasShownAll = false;
};

/// Runs the constraints' recipe at full speed. Throws Error or Cancelled.
Maze generate(Constraints constraints, const Progress &progress = {});

} // namespace mazewright
