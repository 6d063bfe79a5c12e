"""Fails unless each room's USES are exactly the rooms that it includes, all of them lower.

The folders within a room must not include one another in a circle either.
"""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parents[2]


def rooms_in_order() -> Iterator[Path]:
    for top in ("core", "widgets", "app"):
        listing = (ROOT / top / "CMakeLists.txt").read_text()
        yield from (ROOT / top / name for name in re.findall(r"add_subdirectory\((\w+)\)", listing))


def includes_in(folder: Path) -> Iterator[tuple[Path, str]]:
    for source in [*folder.rglob("*.h"), *folder.rglob("*.cpp")]:
        for header in re.findall(r'^#include "(.+\.h)"', source.read_text(), re.MULTILINE):
            yield source, header


def circles_in(room: Path) -> Iterator[str]:
    uses: TopologicalSorter[Path] = TopologicalSorter()
    for source, header in includes_in(room):
        used = (room.parent / header).parent
        if used.parent == room and source.parent not in (room, used):
            uses.add(source.parent, used)
    try:
        uses.prepare()
    except CycleError as circle:
        names = ", ".join(folder.name for folder in circle.args[1][1:])
        yield f"in {room.name}, these folders include one another: {names}"


def faults_of(room: Path, lower: set[str]) -> Iterator[str]:
    declared = re.search(r"USES([a-z\s]+)", (room / "CMakeLists.txt").read_text())
    uses = set(declared[1].split()) if declared else set()
    included: set[str] = set()
    for source, header in includes_in(room):
        owner = header.split("/")[0]
        if owner not in lower | {room.name}:
            yield f"{source.relative_to(ROOT)}: {header} is not of this room or a lower one"
        included.add(owner)
    included.discard(room.name)
    yield from (f"{room.name} includes {name}, but USES lacks it" for name in included - uses)
    yield from (f"{room.name} USES {name}, but includes none of it" for name in uses - included)


def main() -> int:
    faults: list[str] = []
    lower: set[str] = set()
    for room in rooms_in_order():
        faults += [*faults_of(room, lower), *circles_in(room)]
        lower.add(room.name)
    print("\n".join(sorted(faults)) or f"All {len(lower)} rooms depend one way.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
