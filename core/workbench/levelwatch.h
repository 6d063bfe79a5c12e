#pragma once

#include "workbench/analyser.h"

namespace mazewright {

/// Says when moving the start or a goal has taken the maze to another level.
class LevelWatch : public QObject
{
    Q_OBJECT

public:
    LevelWatch(const MazeDocument &document, const Analyser &analyser, QObject *parent = nullptr);

signals:
    void notice(const QString &message);

private:
    void check();

    const MazeDocument &m_document;
    const Analyser &m_analyser;
    // Of the maze as it was last analysed.
    GridPtr m_grid;
    std::optional<Recipe> m_recipe;
    Ends m_ends;
    std::optional<double> m_lastScore;
    /// From before the ends began to move, since a drag takes them through many cells.
    std::optional<double> m_score;
    bool m_isEdited = false;
};

} // namespace mazewright
