"""Answer questions about a path without reading its file."""

import os
import re
from contextvars import ContextVar
from pathlib import Path

# The editor sets this, so that a spec which it found in a folder can read nothing outside it.
ALLOWED_FOLDER: ContextVar[Path | None] = ContextVar("allowed_folder", default=None)
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|(com|lpt)[1-9¹²³]|conin\$|conout\$) *(\.|$)")


def stamp(path: Path) -> tuple[int, int] | None:
    """Return a file's time and size, which change when it does, or None if it is missing."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


def real(path: Path) -> Path:
    """Follow a path's links. Unlike `Path.resolve`, this does not raise if they form a loop."""
    return Path(os.path.realpath(path))


def is_directory(path: Path) -> bool:
    """Unlike `Path.is_dir`, this never raises for a name that is too long or not allowed."""
    return os.path.isdir(path)  # noqa: PTH112


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, this never raises for a name that is too long or not allowed."""
    return os.path.exists(path)  # noqa: PTH110


def is_inside(path: Path, folder: Path) -> bool:
    """Return whether `path` is in `folder` once links are followed. `folder` must be resolved."""
    # Windows would log in to the computer in \\host\share just to look for links there.
    if path.drive.startswith("\\\\") and path.drive.casefold() != folder.drive.casefold():
        return False
    try:
        return real(path).is_relative_to(folder)
    except ValueError:
        return False


def windows_objection(name: str) -> str:
    """Return why Windows does not allow a file or folder this name, or "" if it does."""
    if device := _DEVICE.match(name):
        return f"Windows keeps the name {device[1].upper()} for a device"
    if re.search(r'[\x00-\x1f/\\:*?"<>|]', name):
        return 'Windows allows none of \\ / : * ? " < > | in a name'
    return ""


def natural_order(path: Path) -> list[tuple[str, int]]:
    """Return a sort key that puts week2 before week10."""
    pieces = re.findall(r"(\D*)(\d*)", path.with_suffix("").as_posix().casefold())
    return [(text, int(number or -1)) for text, number in pieces] + [(path.name, 0)]
