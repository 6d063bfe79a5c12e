"""Fails unless each room's USES are exactly the rooms that it includes, all of them lower."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parents[2]


def rooms_in_order() -> Iterator[Path]:
    for top in ("core", "widgets", "app"):
        listing = (ROOT / top / "CMakeLists.txt").read_text()
        yield from (ROOT / top / name for name in re.findall(r"add_subdirectory\((\w+)\)", listing))


def faults_of(room: Path, lower: set[str]) -> Iterator[str]:
    declared = re.search(r"USES([a-z\s]+)", (room / "CMakeLists.txt").read_text())
    uses = set(declared[1].split()) if declared else set()
    included: set[str] = set()
    for source in [*room.rglob("*.h"), *room.rglob("*.cpp")]:
        for header in re.findall(r'^#include "(.+\.h)"', source.read_text(), re.MULTILINE):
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
        faults += faults_of(room, lower)
        lower.add(room.name)
    print("\n".join(sorted(faults)) or f"All {len(lower)} rooms depend one way.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
