"""Take in files that the user brings from elsewhere on their computer."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from flask import request
from werkzeug.datastructures import FileStorage

from cluepress.core import limits
from cluepress.core.diagnostics import fault
from cluepress.core.paths import windows_objection
from cluepress.core.reading import within_limit
from cluepress.core.wording import some
from cluepress.core.writing import write_files
from cluepress.editor.bodies import B, body_as
from cluepress.editor.guard import MOST_REQUEST_BYTES

MOST_UPLOAD_BYTES = limits.LARGE_FILE_BYTES


def received(model: type[B]) -> tuple[B, FileStorage]:
    """Return an upload's two parts: `request`, which is JSON, and `file`."""
    request.max_content_length = MOST_REQUEST_BYTES + MOST_UPLOAD_BYTES
    return body_as(model, request.files["request"].read(MOST_REQUEST_BYTES)), request.files["file"]


@contextmanager
def uploaded(
    folder: Path, file: FileStorage, suffixes: Sequence[str], stays: bool = True
) -> Iterator[str]:
    """Save a file beside the spec, and yield its name. It is removed if the block fails."""
    stem, dot, suffix = re.split(r"[/\\]", file.filename or "")[-1].rpartition(".")
    suffix = dot + suffix.lower()
    if suffix not in suffixes:
        raise fault("That kind of file cannot be used here.", f"Use {some(suffixes)}.")
    data = within_limit(file.read(MOST_UPLOAD_BYTES + 1), "", MOST_UPLOAD_BYTES)
    stem = re.sub(r"[^\w -]+", "-", stem)[:50].strip(" -")
    stem = f"{stem}-file".lstrip("-") if not stem or windows_objection(stem) else stem
    for number in count(1):
        path = folder / (f"{stem}-{number}{suffix}" if number > 1 else stem + suffix)
        if _holds(path, data):
            yield path.name
            return
        if not os.path.lexists(path):
            break
    write_files({path: data})
    try:
        yield path.name
    except BaseException:
        stays = False
        raise
    finally:
        if not stays:
            with suppress(OSError):
                path.unlink()


def _holds(path: Path, data: bytes) -> bool:
    with suppress(OSError):
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
    return False
