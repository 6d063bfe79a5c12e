#include "rules/ruleedits.h"

#include "base/error.h"
#include "reshape/gates.h"

namespace mazewright {

namespace {

void store(MazeEditor &editor, Rules rules)
{
    if (const Text reason = whyNotRules(rules, editor.maze().grid()); !reason.isEmpty())
        throw Error(reason);
    if (rules == editor.maze().rules())
        return;
    rules.isEdited = true;
    editor.setRules(rules);
}

void checkFree(const Maze &maze, Spot spot)
{
    if (hasPieceAt(maze.rules(), spot))
        throw Error(Text::tr("something is there already; remove that first"));
    if (spot.to == NoCell && maze.ends().contains(spot.from))
        throw Error(Text::tr("the start or a goal is there"));
}

void checkLink(const Grid &grid, const Link &link)
{
    if (link.isStair && grid.floorOf(link.one) == grid.floorOf(link.other))
        throw Error(
            Text::tr("a stair leads to another floor; set Floors and generate, or use a portal"));
    if (link.one == link.other || grid.sideTowards(link.one, link.other))
        throw Error(Text::tr("the two ends of a portal cannot touch"));
}

void openWall(MazeEditor &editor, Spot spot)
{
    editor.setOpen({spot.from, editor.maze().grid().sideTowards(spot.from, spot.to).value()}, true);
}

void setEntrance(MazeEditor &editor, CellId cell, bool isOpen)
{
    for (const Side side : openGatesOf(editor.maze(), cell))
        editor.setOpen({cell, side}, false);
    if (const std::vector<Gate> gates = gatesThrough(editor.maze(), cell); isOpen && !gates.empty())
        editor.setOpen(gates.front().wall, true);
}

template <class Numbered>
int lowestUnused(const Numbered &pieces)
{
    for (int number = 1; number <= Rules::MostKeys; ++number) {
        if (std::ranges::count(pieces, number, &Numbered::value_type::second) == 0)
            return number;
    }
    throw Error(Text::tr("a maze is limited to 12 keys and their doors"));
}

Rules without(Rules rules, Spot spot)
{
    if (spot.to == NoCell)
        return rules.mapped([&](CellId cell) { return cell == spot.from ? NoCell : cell; });
    rules.doors.erase(spot.eitherWay());
    rules.arrows.erase(spot);
    rules.arrows.erase(spot.reversed());
    return rules;
}

/// The doors and arrows of a cell stay where they are, whatever becomes of what stands on it.
Rules withWallsOf(Rules rules, const Rules &before)
{
    rules.doors = before.doors;
    rules.arrows = before.arrows;
    return rules;
}

} // namespace

const NamedValues<Piece> &pieceKinds()
{
    static const NamedValues<Piece> table{
        {Piece::Key, "key", Text::tr("Key")},
        {Piece::Door, "door", Text::tr("Door")},
        {Piece::Checkpoint, "checkpoint", Text::tr("Checkpoint")},
        {Piece::Arrow, "arrow", Text::tr("One-way arrow")},
        {Piece::Stair, "stair", Text::tr("Stair")},
        {Piece::Portal, "portal", Text::tr("Portal")},
        {Piece::Start, "start", Text::tr("False start")},
        {Piece::Text, "text", Text::tr("Text")},
    };
    return table;
}

bool hasPieceAt(const Rules &rules, Spot spot)
{
    if (spot.to == NoCell)
        return rules.occupies(spot.from);
    return rules.doors.contains(spot.eitherWay()) || rules.arrows.contains(spot)
           || rules.arrows.contains(spot.reversed());
}

void placePiece(MazeEditor &editor, Piece piece, Spot spot, const std::string &text)
{
    const Maze &maze = editor.maze();
    Rules rules = maze.rules();
    if (joinsTwoCells(piece)) {
        checkFree(maze, {spot.from});
        checkFree(maze, {spot.to});
        checkLink(maze.grid(),
                  rules.links.emplace_back(Link{spot.from, spot.to, piece == Piece::Stair}));
    } else if (piece != Piece::Text
               || (rules.occupies(spot.from) && !rules.texts.contains(spot.from))) {
        checkFree(maze, spot);
    }
    if (piece == Piece::Text && text.empty())
        throw Error(Text::tr("type the text in the Rules tab first"));
    if (piece == Piece::Key)
        rules.keys[spot.from] = lowestUnused(maze.rules().keys);
    else if (piece == Piece::Door)
        rules.doors[spot.eitherWay()] = lowestUnused(maze.rules().doors);
    else if (piece == Piece::Checkpoint)
        rules.checkpoints.push_back(spot.from);
    else if (piece == Piece::Arrow)
        rules.arrows.insert(spot);
    else if (piece == Piece::Start)
        rules.falseStarts.insert(spot.from);
    else if (piece == Piece::Text)
        rules.texts[spot.from] = text;
    store(editor, std::move(rules));
    if (standsInWall(piece))
        openWall(editor, spot);
    if (piece == Piece::Start)
        setEntrance(editor, spot.from, true);
}

void turnPiece(MazeEditor &editor, Spot spot)
{
    Rules rules = editor.maze().rules();
    const int numbers =
        std::min(Rules::MostKeys, int(std::max(rules.keys.size(), rules.doors.size())));
    if (const auto door = rules.doors.find(spot.eitherWay()); door != rules.doors.end())
        door->second = door->second % numbers + 1;
    else if (rules.arrows.erase(spot) > 0)
        rules.arrows.insert(spot.reversed());
    else if (rules.arrows.erase(spot.reversed()) > 0)
        rules.arrows.insert(spot);
    else if (const auto key = rules.keys.find(spot.from);
             spot.to == NoCell && key != rules.keys.end())
        key->second = key->second % numbers + 1;
    store(editor, std::move(rules));
}

void movePiece(MazeEditor &editor, Spot from, Spot to)
{
    const Rules before = editor.maze().rules();
    checkFree(editor.maze(), to);
    if (from.to != NoCell) {
        Rules rules = without(before, from);
        if (const auto door = before.doors.find(from.eitherWay()); door != before.doors.end())
            rules.doors[to.eitherWay()] = door->second;
        else
            rules.arrows.insert(to);
        store(editor, std::move(rules));
        openWall(editor, to);
        return;
    }
    const Rules rules = withWallsOf(
        before.mapped([&](CellId cell) { return cell == from.from ? to.from : cell; }), before);
    for (const Link &link : rules.links) {
        if (link.one == to.from || link.other == to.from)
            checkLink(editor.maze().grid(), link);
    }
    store(editor, rules);
    if (before.falseStarts.contains(from.from)) {
        setEntrance(editor, from.from, false);
        setEntrance(editor, to.from, true);
    }
}

void removePiece(MazeEditor &editor, Spot spot)
{
    const Rules before = editor.maze().rules();
    store(editor,
          spot.to == NoCell ? withWallsOf(without(before, spot), before) : without(before, spot));
    if (spot.to == NoCell && before.falseStarts.contains(spot.from))
        setEntrance(editor, spot.from, false);
}

} // namespace mazewright
