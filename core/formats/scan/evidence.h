#pragma once

#include "formats/judging/judge.h"
#include "formats/scan/coverage.h"

namespace mazewright {

/// What there is to say for a tracing, whatever maze it gives. Its arguments must outlive it.
class Evidence
{
public:
    Evidence(const Tracing &tracing, const InkMap &ink, const QImage &picture, Progress *progress);

    /// Thin lines are walls in any colour, but tiles may be meant either way round.
    bool hasLines() const;
    /// Whether the ink shuts every cell, or fills no tile.
    bool isOnlyRuling() const;

    /// Marks, numbers and a solution are no walls, so a little of the picture may be left over.
    double fit() const;
    /// How much of what can be seen lies within the tracing, from 0 to 1.
    double shareOfPicture() const { return m_coverage.share; }

    bool isEnclosed() const { return m_likeness.isEnclosed; }
    bool isSharp() const { return m_tracing.mismatch <= Tracing::Clean; }
    bool isNearGrid() const { return m_tracing.mismatch <= Tracing::Tolerable / 2; }

    /// If custom has this ink for walls.
    Proposal::Trust trust() const;

private:
    /// A cell or two, a tile for each pixel of a photograph or of a page, or the lines of a drawing
    /// as floors in rock.
    bool fitsAnyPicture() const;
    /// One piece of floor, with a way in and a way out. The lines of a drawing have neither.
    bool isTunnel() const;
    bool leavesMuchOpen() const;
    /// What leaves a part of the picture unexplained must make up for it by being like a maze.
    bool mayBeArtwork() const;
    /// Every cell is shut and yet has ink in it, as in a sudoku.
    bool isTable() const;
    /// Pixel art is as exact as a maze, but has more colours and no border.
    bool mayBeSprite() const;
    /// If the background is taken for the walls, the border becomes a road around the maze.
    bool mayBeBackground() const;
    /// Ink that lacks both the border and other lines was too faint for them.
    bool mayLackLines() const;
    /// The legend of a plot leaves a hole in the tiles, and ink that fits none of them.
    bool mayBeCovered() const;

    const Tracing &m_tracing;
    const InkMap &m_ink;
    const QImage &m_picture;
    Coverage m_coverage;
    double m_coarseness;
    Likeness m_likeness;
};

} // namespace mazewright
