"""A breadth-first maze solver for Mazewright. Change it into your own."""

import json
import sys
from collections import deque


def search(
    neighbours: dict[int, list[int]], start: int, goals: set[int]
) -> list[int] | None:
    """Returns the nodes from the start to a goal, or None."""
    parent = {start: start}
    waiting = deque([start])
    while waiting:
        node = waiting.popleft()  # With pop() it is a depth-first search.
        print("visit", node)
        if node in goals:
            path = [node]
            while path[-1] != start:
                path.append(parent[path[-1]])
            return path[::-1]
        for other in neighbours[node]:
            if other not in parent:
                parent[other] = node
                waiting.append(other)
                print("frontier", other)
    return None


def main() -> None:
    maze = json.loads(input())
    # A node also has "x" and "y", and a "cost" of entering it unless that is 1.
    neighbours: dict[int, list[int]] = {node["id"]: [] for node in maze["nodes"]}
    for link in maze["links"]:
        neighbours[link["source"]].append(link["target"])
        if not link.get("oneWay"):
            neighbours[link["target"]].append(link["source"])
    print(len(neighbours), "nodes", file=sys.stderr)  # This goes to the log.

    path = search(neighbours, maze["graph"]["start"], set(maze["graph"]["goals"]))
    if path is None:
        print("none")
    else:
        print("path", *path)


if __name__ == "__main__":
    main()
