#include "workbench/levelwatch.h"

#include "analysis/levelscale.h"
#include "qtbase/qtext.h"

#include <utility>

namespace mazewright {

LevelWatch::LevelWatch(const MazeDocument &document, const Analyser &analyser, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_analyser(analyser)
{
    // Queued, so that it speaks after whatever clears the old message at an edit.
    connect(&analyser, &Analyser::updated, this, &LevelWatch::check, Qt::QueuedConnection);
    connect(&document, &MazeDocument::mazeChanged, this, [this] { m_isEdited = true; });
    check();
}

void LevelWatch::check()
{
    const Analyser::Analysis *analysis = m_analyser.analysis();
    if (!analysis || m_analyser.isBusy())
        return;
    const Puzzle &puzzle = m_document.puzzle();
    const std::optional<double> score =
        analysis->difficulty ? std::optional(analysis->difficulty->score()) : std::nullopt;
    const bool isSameMaze = m_grid == puzzle.maze.sharedGrid() && m_recipe == puzzle.recipe;
    const bool haveEndsMoved = std::exchange(m_ends, puzzle.maze.ends()) != m_ends;
    const bool isNewScore = std::exchange(m_lastScore, score) != score;
    // The end of a drag only moves the opening, but it clears the message like any edit.
    const bool isEdited = std::exchange(m_isEdited, false);
    m_grid = puzzle.maze.sharedGrid();
    m_recipe = puzzle.recipe;

    if (!isSameMaze || (!haveEndsMoved && isNewScore)) {
        m_score = score;
    } else if (isEdited && m_score && score) {
        if (const Text change = describeLevelChange(*m_score, *score); !change.isEmpty())
            emit notice(toSentence(change));
    }
}

} // namespace mazewright
