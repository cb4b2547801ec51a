"""Run every benchmark, each in a process of its own, and write the tables in docs/figures.md.

Given titles, such as "Word grids", it runs only those. Each table is written as soon as it is done.
"""

import json
import os
import platform
import re
import subprocess
import sys

from harness import ROOT

BENCHMARKS = {
    "One sheet": ("startup", "classroom"),
    "Composing": ("composer", "stability", "allocator", "bundled_content"),
    "Finding passages": ("passages",),
    "Word grids": ("word_grids",),
    "Word searches": ("word_searches",),
    "Crisscrosses": ("crisscrosses",),
    "Cryptograms and scrambles": ("codes",),
    "Books": ("books", "spreads"),
    "Revising": ("revising",),
    "The editor": ("editor", "finder", "saving"),
    "Large inputs": ("large_inputs",),
}
FIGURES = ROOT / "docs" / "figures.md"


def table_of(names: tuple[str, ...]) -> list[str]:
    rows = []
    for name in names:
        code = f"import json, {name}; print(json.dumps({name}.measure()))"
        output = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT / "benchmarks")
        rows += json.loads(output.splitlines()[-1])
    if not rows:
        return ["Not measured, since it needs `../shared/data`."]
    return ["| What | Measured |", "|---|---|", *(f"| {' | '.join(row)} |" for row in rows)]


def rewrite(pattern: str, text: str) -> None:
    figures, count = re.subn(pattern, lambda _: text, FIGURES.read_text(encoding="utf-8"), count=1)
    assert count, f"docs/figures.md has no place for: {text}"
    FIGURES.write_text(figures, encoding="utf-8")


def main(titles: list[str]) -> None:
    for title in titles or BENCHMARKS:
        table = "\n".join([f"### {title}", "", *table_of(BENCHMARKS[title]), ""])
        print(table, flush=True)
        rewrite(rf"### {title}\n\n(?:[^\n<].*\n)+", table)
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    rewrite(r"(?<=<!-- benchmarks -->\n).*", f"On {machine}, Python {platform.python_version()}.")


if __name__ == "__main__":
    main(sys.argv[1:])
