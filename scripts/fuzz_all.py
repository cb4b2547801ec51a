"""Fuzz every parser, or those that are named, for so many seconds each. Needs `atheris`.

    python scripts/fuzz_all.py SECONDS [NAME...]

An input that fails is saved in the current folder as fuzz-NAME-*: make it a test.
"""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

READERS = (
    "yaml patcher text table workbook collection list prefixes hunspell book epub lock proof pdf"
)
FORMATS = "apz jpz zip ipuz"
SCRIPTS = dict.fromkeys(READERS.split(), "fuzz_readers.py")
SCRIPTS |= dict.fromkeys(FORMATS.split(), "fuzz_formats.py")


def survives(name: str, seconds: int) -> bool:
    # libFuzzer ends its process without tidying up, so the folder must belong to this one.
    with TemporaryDirectory(prefix="cluepress-fuzz-") as folder:
        flags = [f"-max_total_time={seconds}", f"-artifact_prefix=fuzz-{name}-"]
        command = [sys.executable, Path(__file__).with_name(SCRIPTS[name]), name, folder, *flags]
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    said = done.stdout.decode(errors="replace")
    if done.returncode or not (end := re.search(r"#(\d+)\s+DONE\s+cov: (\d+)", said)):
        print(f"{name}: FAILED", re.sub(r"(?m)^(#\d|INFO).*\n", "", said)[-3000:], sep="\n")
        return False
    print(f"{name}: {int(end[1]):,} inputs, {int(end[2]):,} branches reached", flush=True)
    return True


def main() -> int:
    seconds, *names = sys.argv[1:] or [""]
    if not seconds.isdecimal() or not int(seconds) or {*names} - {*SCRIPTS}:
        sys.exit(f"{__doc__}\nThe names: {' '.join(SCRIPTS)}")
    failed = [name for name in names or SCRIPTS if not survives(name, int(seconds))]
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
