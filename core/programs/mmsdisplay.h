#pragma once

#include "programs/words.h"
#include "solvers/program.h"

#include <map>

namespace mazewright {

/// The commands of the mms protocol that get no reply: the walls, colours and texts that a program
/// shows. What they change goes into the transcript.
class MmsDisplay
{
public:
    explicit MmsDisplay(Transcript &transcript)
        : m_transcript(transcript)
    {}

    /// False if it is no such command, or has the wrong arguments.
    bool obey(std::string_view verb, Words arguments);

private:
    bool obeyForCell(std::string_view verb, CellId cell, Words arguments);
    void setWall(Wall wall, bool isSet);
    CellNote noteOf(CellId cell) const;
    void store(CellId cell, const CellNote &note);

    Transcript &m_transcript;
    /// Only those that are not blank.
    std::map<CellId, CellNote> m_notes;
};

} // namespace mazewright
