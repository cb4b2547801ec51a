"""Run a command of this checkout, first setting up what it needs in .venv.

python3 run.py cluepress build samples/acrostic.yaml
python3 run.py pytest
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
COMMANDS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
LOCK = ROOT / "requirements.lock"
EXTRAS = {"cluepress": "", "pytest": "test"}  # any other command gets them all
ALL_EXTRAS = "test,dev"


def receipt(extras: str) -> Path:
    wanted = LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + f"{ROOT}{extras}".encode()
    return ENVIRONMENT / f"installed-{hashlib.sha256(wanted).hexdigest()[:12]}"


def installed_by_uv(project: str) -> bool:
    """Several times as quick as pip, where it is at hand."""
    if not (uv := shutil.which("uv")):
        return False
    if not COMMANDS.exists():
        venv.create(ENVIRONMENT, symlinks=os.name != "nt")
    # uv splits a constraints path at its spaces, so the lock is named from here.
    install = [uv, "pip", "install", "--quiet", "--python", ENVIRONMENT, "-c", LOCK.name]
    settings = {"UV_COMPILE_BYTECODE": "1", **os.environ}
    return not subprocess.call([*install, "-e", project], cwd=ROOT, env=settings)


def installed_by_pip(project: str) -> bool:
    if not any(COMMANDS.glob("pip*")):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    install = [COMMANDS / "python", "-m", "pip", "install", "--quiet", "-c", LOCK]
    return not subprocess.call([*install, "-e", project])


def set_up(extras: str) -> None:
    """Install at the locked versions, unless that was done for these very files."""
    enough = (more for more in (*EXTRAS.values(), ALL_EXTRAS) if more.startswith(extras))
    if any(receipt(more).exists() for more in enough):
        return
    print("Setting up in .venv. This takes a minute, once.", file=sys.stderr)
    project = f"{ROOT}[{extras}]" if extras else str(ROOT)
    if not (installed_by_uv(project) or installed_by_pip(project)):
        sys.exit("Setting up failed: see pip's message above.")
    receipt(extras).touch()


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    if sys.version_info < (3, 10):  # noqa: UP036 (a Mac's own is 3.9)
        sys.exit(
            "This Python is too old: cluepress needs 3.10 or later. README.md has a way to it."
        )
    command, *arguments = sys.argv[1:]
    set_up(EXTRAS.get(command, ALL_EXTRAS))
    # Ctrl+C reaches the command too, which must be left to tidy up.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([COMMANDS / command, *arguments])


if __name__ == "__main__":
    sys.exit(main())
