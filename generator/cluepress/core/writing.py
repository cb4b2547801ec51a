"""Write files whole or not at all."""

import hashlib
import os
import re
import secrets
import shutil
import stat
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from cluepress.core.diagnostics import Place, fault
from cluepress.core.paths import real, windows_objection

_LONGEST_WAIT = 60  # A run waits this many seconds for another to finish writing.
_PAUSES = (0.01, 0.04, 0.15, 0.3, 0.5) if sys.platform == "win32" else ()  # They are in seconds.
_ABANDONED_AFTER = 600  # A temporary file this many seconds old is taken to be abandoned.
_TEMPORARY = re.compile(r"\.cluepress-(\d{1,9})-[0-9a-f]{12}\.tmp")


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write every file beside its target, then rename. If one fails, all are as they were."""
    staged: dict[Path, Path] = {}
    backups: dict[Path, Path] = {}
    replaced: list[Path] = []
    for path in files:
        _check_name(path)
    path = Path()
    try:
        for folder in {real(path).parent for path in files}:
            _clear_abandoned(folder)
        for path, data in files.items():
            if path.is_dir():
                raise IsADirectoryError(0, "A folder has that name")
            if path.exists() and not path.is_file():
                path.write_bytes(data)  # A rename would destroy this pipe or device.
                continue
            target = real(path)
            target.parent.mkdir(parents=True, exist_ok=True)
            staged[path] = _temporary_beside(target)
            with staged[path].open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, staged[path])
            if target.exists() and len(files) > 1:
                backups[path] = _temporary_beside(target)
                shutil.copy2(target, backups[path])
        for path, temporary in staged.items():
            _rename(temporary, real(path))
            replaced.append(path)
    except OSError as error:
        raise fault(
            f"Cannot write this file: {error.strerror or error}.",
            "Close it if another program has it open. Check that the disk has room, "
            "and that you may write to the folder.",
            Place(str(path)),
        ) from None
    finally:
        if len(replaced) < len(staged):
            for done in replaced:
                with suppress(OSError):
                    if done in backups:
                        _rename(backups[done], real(done))
                    else:
                        real(done).unlink()
        for temporary in (*staged.values(), *backups.values()):
            with suppress(OSError):
                _remove(temporary)


def _check_name(path: Path) -> None:
    """Refuse a name that Windows treats specially, such as `con.pdf` or `a:b.pdf`."""
    if sys.platform == "win32" and str(path).lower() != os.devnull:
        for name in path.parts[bool(path.anchor) :]:
            if objection := windows_objection(name):
                message = f"Cannot write this file: {objection}."
                raise fault(message, "Choose another name.", Place(str(path)))


def _rename(temporary: Path, target: Path) -> None:
    """Rename a file, retrying on Windows, which refuses while a virus scanner is reading it."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            temporary.replace(target)
            return
        time.sleep(pause)
    temporary.replace(target)


def _remove(temporary: Path) -> None:
    if sys.platform == "win32":  # Windows will not delete a read-only file.
        temporary.chmod(stat.S_IWRITE)
    temporary.unlink()


def _temporary_beside(target: Path) -> Path:
    return target.with_name(f".cluepress-{os.getpid()}-{secrets.token_hex(6)}.tmp")


def _clear_abandoned(folder: Path) -> None:
    """Remove the temporary files of runs that were killed."""
    with suppress(OSError, ValueError):
        for path in folder.glob(".cluepress-*.tmp"):
            import psutil  # It is slow to import, and seldom needed.

            name, age = _TEMPORARY.fullmatch(path.name), time.time() - path.lstat().st_ctime
            if name and (age > _ABANDONED_AFTER or not psutil.pid_exists(int(name[1]))):
                _remove(path)


@contextmanager
def exclusively(path: Path) -> Iterator[None]:
    """Make other runs that ask for this path wait. No file is left behind."""
    from filelock import FileLock

    # Users may share the temporary folder, and cannot open what another's killed run left there.
    user = Path.home() if sys.platform == "win32" else os.geteuid()
    name = hashlib.sha256(os.fsencode(f"{user} {os.path.normcase(real(path))}")).hexdigest()[:24]
    marker = Path(tempfile.gettempdir(), f"cluepress-{name}.lock")
    file_lock = FileLock(marker, _LONGEST_WAIT)
    try:
        file_lock.acquire()
    except OSError as error:
        message = f"Cannot get a turn to write this file: {error.strerror or 'another run has it'}."
        raise fault(message, "Try it again.", Place(str(path))) from None
    try:
        yield
    finally:
        # Remove it while it is held, so a run that had opened it finds it gone and tries again.
        # Windows refuses, and there the release removes it unless another run has it open.
        with suppress(OSError):
            marker.unlink()
        file_lock.release()
