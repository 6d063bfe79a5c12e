#include "programs/mmsdisplay.h"

namespace mazewright {

namespace {

/// Tints on which walls and type still show. The capitals are the darker forms.
std::optional<std::uint32_t> mmsColour(std::string_view letter)
{
    static const std::map<std::string_view, std::uint32_t> colours{
        {"k", 0xff3c3c3c}, {"w", 0xffffffff}, {"b", 0xff8fb0ff}, {"a", 0xffcfcfcf},
        {"c", 0xff9fe8e8}, {"g", 0xff9fe09f}, {"o", 0xffffc27a}, {"r", 0xffff9c94},
        {"y", 0xfffff08c}, {"B", 0xff4a68c0}, {"A", 0xff8a8a8a}, {"C", 0xff3aa0a0},
        {"G", 0xff4aa04a}, {"O", 0xffcc8030}, {"R", 0xffc04a44}, {"Y", 0xffc2b23c},
        {"V", 0xff9058b8}};
    const auto found = colours.find(letter);
    return found == colours.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

bool MmsDisplay::obey(std::string_view verb, Words arguments)
{
    if ((verb == "clearAllColor" || verb == "clearAllText") && arguments.isAtEnd()) {
        for (const auto &[cell, note] : std::map(m_notes))
            obeyForCell(verb == "clearAllColor" ? "clearColor" : "clearText", cell, arguments);
        return true;
    }
    const Grid &grid = m_transcript.maze.grid();
    const std::optional<int> x = arguments.nextNumber();
    const std::optional<int> y = arguments.nextNumber();
    return x && y
           && obeyForCell(verb, *y < 0 ? NoCell : grid.cellAt({*x, grid.rows() - 1 - *y}),
                          arguments);
}

bool MmsDisplay::obeyForCell(std::string_view verb, CellId cell, Words arguments)
{
    CellNote note = noteOf(cell);
    if (verb == "setText") {
        note.setText(arguments.rest());
        store(cell, note);
        return true;
    }
    const auto value = arguments.next();
    if (!arguments.isAtEnd())
        return false;
    if (verb == "setWall" || verb == "clearWall") {
        const std::size_t side =
            value.size() == 1 ? std::string("nesw").find(value) : std::string::npos;
        if (side != std::string::npos && cell != NoCell)
            setWall({cell, Side(side)}, verb == "setWall");
        return side != std::string::npos;
    }
    if (verb == "setColor" && mmsColour(value))
        note.colour = *mmsColour(value);
    else if (verb == "clearColor" && value.empty())
        note.colour = 0;
    else if (verb == "clearText" && value.empty())
        note.setText({});
    else
        return false;
    store(cell, note);
    return true;
}

void MmsDisplay::setWall(Wall wall, bool isSet)
{
    const CellId behind = m_transcript.maze.grid().neighbour(wall);
    for (const auto &[cell, side] : {wall, Wall{behind, (wall.side + 2) % 4}}) {
        CellNote note = noteOf(cell);
        note.walls.set(side, isSet);
        store(cell, note);
    }
}

CellNote MmsDisplay::noteOf(CellId cell) const
{
    const auto found = m_notes.find(cell);
    return found == m_notes.end() ? CellNote() : found->second;
}

void MmsDisplay::store(CellId cell, const CellNote &note)
{
    if (cell == NoCell || note == noteOf(cell))
        return;
    if (note == CellNote())
        m_notes.erase(cell);
    else
        m_notes[cell] = note;
    m_transcript.events.push_back(
        {Transcript::Event::Kind::Note, cell, std::uint32_t(m_transcript.notes.size())});
    m_transcript.notes.push_back(note);
}

} // namespace mazewright
