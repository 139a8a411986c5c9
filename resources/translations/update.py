#!/usr/bin/env python3
"""Brings oscilla_de.ts up to date with the sources and examples.

Then it lists what still needs German, and fails if anything does.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.sax.saxutils import escape

ROOT = Path(__file__).resolve().parents[2]
CATALOGUE = ROOT / "resources/translations/oscilla_de.ts"
FOLDERS = ("app", "core", "render", "widgets")
# The members of a model file, at any depth, that hold text for people.
PROSE_KEYS = ("title", "notes", "text", "question", "answer")

LITERAL = r'(?:R"(?P<end>\w*)\(.*?\)(?P=end)"|"(?:\\.|[^"\\\n])*")'
# Comments and literals are matched too, so that nothing in them is a call.
TOKEN = re.compile(
    r"//[^\n]*|(?<!\w)(?:u8|[uUL])?'(?:\\.|[^'\\\n])+'"
    rf"|(?P<call>\b(?:say|said)\(\s*)?(?P<text>(?:{LITERAL}\s*)+)"
    r"|(?P<unreadable>\b(?:say|said)\((?!const |id\b))",
    re.S,
)
# What a translation must keep, each as often as the English has it.
KEPT = {
    "placeholders": r"%\d|%n|\[\*\]|\{\{\w+\}\}",
    "formulas": r"\$\$.+?\$\$|\$.+?\$",
    "tags": r"</?[a-z]+\b[^<>]*>",
    "options": r"(?<![\w-])--[a-z][a-z-]*",
    "file patterns": r"\*\.\w+|;;",
}


class Key(NamedTuple):
    context: str
    source: str
    comment: str


Catalogue = dict[Key, str]


def read_catalogue(path: Path) -> Catalogue:
    """An unfinished or vanished entry counts as having no translation."""
    entries: Catalogue = {}
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            key = Key(
                context.findtext("name", ""),
                message.findtext("source", ""),
                message.findtext("comment", ""),
            )
            if message.get("numerus"):
                sys.exit(f"Give the singular its own sentence: {key.source}")
            is_open = message.find("translation[@type]") is not None
            text = message.findtext("translation", "")
            entries[key] = "" if is_open else text
    return entries


def catalogue_text(entries: Catalogue, drafts: Catalogue) -> str:
    """Sorted and without line numbers, so that git can merge it."""
    lines = [
        '<?xml version="1.0" encoding="utf-8"?>',
        "<!DOCTYPE TS>",
        '<TS version="2.1" language="de" sourcelanguage="en">',
    ]
    for context in sorted({key.context for key in entries}):
        lines += ["<context>", f"    <name>{context}</name>"]
        for key in sorted(key for key in entries if key.context == context):
            text = escape(entries[key] or drafts.get(key, ""))
            state = "" if entries[key] else ' type="unfinished"'
            lines.append("    <message>")
            lines.append(f"        <source>{escape(key.source)}</source>")
            if key.comment:
                comment = escape(key.comment)
                lines.append(f"        <comment>{comment}</comment>")
            lines.append(f"        <translation{state}>{text}</translation>")
            lines.append("    </message>")
        lines.append("</context>")
    return "\n".join([*lines, "</TS>", ""])


def read_drafts(path: Path) -> Catalogue:
    """German that is written but still marked as unfinished."""
    return {
        Key(
            context.findtext("name", ""),
            message.findtext("source", ""),
            message.findtext("comment", ""),
        ): message.findtext("translation", "")
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


def source_files() -> list[Path]:
    return sorted(
        path
        for folder in FOLDERS
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".cpp", ".h")
    )


def core_literals() -> Iterator[str]:
    """lupdate would take the further arguments of say() for a plural."""
    for path in source_files():
        for token in TOKEN.finditer(path.read_text(encoding="utf-8")):
            if token["unreadable"]:
                sys.exit(f"{path}: say() and said() must open with a literal")
            if token["call"]:
                yield token["text"]


def prose_in(value: object, is_prose: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for name, member in value.items():
            if name == "questions":  # an exercise's answers are formulas
                member = [{"text": question["text"]} for question in member]
            yield from prose_in(member, name in PROSE_KEYS)
    elif isinstance(value, list):
        for item in value:
            yield from prose_in(item, is_prose)
    elif isinstance(value, str) and value and is_prose:
        yield value


def wanted_keys(lupdate: str) -> set[Key]:
    with tempfile.TemporaryDirectory() as folder:
        marked, found = Path(folder, "core.cpp"), Path(folder, "found.ts")
        marked.write_text(
            "".join(
                f'QT_TRANSLATE_NOOP("core", {literal});\n'
                for literal in core_literals()
            ),
            encoding="utf-8",
        )
        files = [str(path) for path in (*source_files(), marked)]
        complaints = subprocess.run(
            [lupdate, "-silent", "-I", str(ROOT), *files]
            + ["-target-language", "de", "-ts", str(found)],
            check=True,
            stderr=subprocess.PIPE,
            text=True,
        ).stderr
        # It would file such a text under a context that is never asked for.
        if "Qualifying with" in complaints or "lacks Q_OBJECT" in complaints:
            sys.exit(f"{complaints}Use QCoreApplication::translate() there.")
        keys = set(read_catalogue(found))
    for path in (ROOT / "resources/examples").glob("*.oscilla"):
        for text in prose_in(json.loads(path.read_bytes())):
            keys.add(Key("examples", text, ""))
    return keys


def faults(english: str, german: str) -> Iterator[str]:
    if not german:
        yield "no German"
        return
    for name, pattern in KEPT.items():
        kept = [re.findall(pattern, text, re.S) for text in (english, german)]
        if Counter(kept[0]) != Counter(kept[1]):
            yield f"the {name} differ"
    if bool(re.search(r"&\w", english)) != bool(re.search(r"&\w", german)):
        yield "only one has a mnemonic"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing")
    parser.add_argument(
        "--lupdate",
        default=shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate",
    )
    arguments = parser.parse_args()

    entries = read_catalogue(CATALOGUE)
    wanted = wanted_keys(arguments.lupdate)
    if not arguments.check:
        # A text that moves to another class takes its German along. One that
        # is used once more may mean something else there, as "Step" does.
        moved = {key[1:]: entries[key] for key in entries.keys() - wanted}
        entries = {
            key: entries.get(key, "") or moved.get(key[1:], "")
            for key in wanted
        }
        text = catalogue_text(entries, read_drafts(CATALOGUE))
        CATALOGUE.write_text(text, encoding="utf-8")

    found = [(key, "missing") for key in wanted - entries.keys()]
    found += [(key, "obsolete") for key in entries.keys() - wanted]
    for key in wanted & entries.keys():
        found += [(key, fault) for fault in faults(key.source, entries[key])]
    for key, fault in sorted(found):
        print(f"{key.context}: {fault}: {key.source!r}")
    print(f"{len(wanted)} texts, {len(found)} faults")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
