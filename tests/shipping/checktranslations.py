"""Fails unless every text in the sources has a finished translation that fits it."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT: Path = Path(__file__).resolve().parents[2]
PLACEHOLDER: re.Pattern[str] = re.compile(r"%L?(?:n|\d+)")
MNEMONIC: re.Pattern[str] = re.compile(r"&\w")
# The program looks these classes' texts up under their full names.
CLASSES: set[str] = {
    name
    for top in ("app", "core", "widgets")
    for header in (ROOT / top).rglob("*.h")
    for name in re.findall(r"^class (\w+)(?:$| )", header.read_text(), re.MULTILINE)
}


def faults_of(message: ElementTree.Element) -> Iterator[str]:
    source = message.findtext("source", "")
    is_plural = message.get("numerus") == "yes"
    path = "translation/numerusform" if is_plural else "translation"
    forms = [form.text or "" for form in message.findall(path)]
    # lupdate adds an empty form for each that the language needs and the file lacks.
    if message.find("translation[@type='unfinished']") is not None or not all(forms):
        yield "is not translated"
        return
    for form in forms:
        if sorted(PLACEHOLDER.findall(form)) != sorted(PLACEHOLDER.findall(source)):
            yield f"has other placeholders in {form!r}"
        if len(MNEMONIC.findall(form)) != len(MNEMONIC.findall(source)):
            yield f"gains or loses a mnemonic in {form!r}"


def faults_in(catalogue: Path) -> Iterator[str]:
    for context in ElementTree.parse(catalogue).iter("context"):
        name = context.findtext("name")
        for message in context.iter("message"):
            place = f"{catalogue.name}: {name}: {message.findtext('source')!r}"
            if name in CLASSES:
                yield f"{place} is filed outside mazewright::{name}; see translations/README.md"
            yield from (f"{place} {fault}" for fault in faults_of(message))


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        # Updated copies, in which a text that the real files lack shows up as unfinished.
        copies = [Path(shutil.copy(path, folder)) for path in ROOT.glob("translations/*.ts")]
        update = subprocess.run(
            [ROOT / "scripts/update-translations", *copies],
            check=True, stdout=subprocess.PIPE, text=True,
        )
        # Such a class looks its texts up under the name of its base class.
        faults = [line for line in update.stdout.splitlines() if "lacks Q_OBJECT" in line]
        faults += [fault for copy in sorted(copies) for fault in faults_in(copy)]
    print("\n".join(faults) or "The translations are complete.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
