"""A flood-fill micromouse for Mazewright and mms. Change it into your own."""

from collections import deque

Cell = tuple[int, int]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # North, east, south, west.


def ask(command: str) -> str:
    print(command, flush=True)
    return input()


def beside(cell: Cell, way: int) -> Cell:
    return cell[0] + STEPS[way][0], cell[1] + STEPS[way][1]


def flood(width: int, height: int, walls: set[tuple[Cell, Cell]]) -> dict[Cell, int]:
    """Returns the moves from each cell to the centre, if no wall is left to find."""
    moves = {
        (x, y): 0
        for x in ((width - 1) // 2, width // 2)
        for y in ((height - 1) // 2, height // 2)
    }
    waiting = deque(moves)
    while waiting:
        cell = waiting.popleft()
        for x, y in (beside(cell, way) for way in range(4)):
            is_inside = 0 <= x < width and 0 <= y < height
            if is_inside and (x, y) not in moves and (cell, (x, y)) not in walls:
                moves[x, y] = moves[cell] + 1
                waiting.append((x, y))
    return moves


def main() -> None:
    width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
    walls: set[tuple[Cell, Cell]] = set()
    cell, heading = (0, 0), 0
    while True:
        for turn, sensor in enumerate(["Front", "Right", "Back", "Left"]):
            way = (heading + turn) % 4
            if ask("wall" + sensor) == "true":
                walls |= {(cell, beside(cell, way)), (beside(cell, way), cell)}
                print("setWall", *cell, "nesw"[way])
        moves = flood(width, height, walls)
        for place, number in moves.items():
            print("setText", *place, number)
        print("setColor", *cell, "g")
        if moves.get(cell, 0) == 0:
            return  # It is in the goal, or there is no way.

        ahead = beside(cell, heading)
        while (cell, ahead) in walls or moves[ahead] > moves[cell] - 1:
            ask("turnRight")
            heading = (heading + 1) % 4
            ahead = beside(cell, heading)
        ask("moveForward")
        cell = ahead


if __name__ == "__main__":
    main()
