"""Store a spec's earlier versions, and its steps for Undo, in a hidden folder beside it."""

import gzip
import hashlib
import re
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints, ValidationError

from cluepress.core import limits
from cluepress.core.diagnostics import fault
from cluepress.core.paths import exists, is_inside, real, stamp
from cluepress.core.reading import read_bytes
from cluepress.core.writing import write_files

FOLDER = ".cluepress"
MOST_STEPS, MOST_VERSIONS, MOST_BYTES = 150, 200, 20 * limits.MEGABYTE
_COPY = re.compile(r"([0-9a-f]{32})\.gz")
_Digest = Annotated[str, StringConstraints(pattern="^([0-9a-f]{32})?$")]
Cause = Literal["edit", "undo", "restore", "found", "refused", "draft"]


def digest(data: bytes | None) -> str:
    """Return the name of a file's contents, which is empty if there is no file."""
    return "" if data is None else hashlib.sha256(data).hexdigest()[:32]


class State(BaseModel, frozen=True):
    """This has the digests of a spec and of its lock at one moment."""

    text: _Digest = ""
    lock: _Digest = ""


class Step(BaseModel):
    """A step is what one press of Undo takes back."""

    before: State
    after: State
    run: str = ""  # The saves of one run of typing have the same name, and make one step.
    keys: tuple[str, str] | None = None  # This is the Answer key control, before and after.
    is_outside: bool = False  # Another program made the change.


class Version(BaseModel):
    time: int = Field(ge=0, lt=10**14)  # This is in milliseconds since 1970, and is also its id.
    state: State
    cause: Cause


class Index(BaseModel):
    last: State = State()  # The editor last saw the files like this.
    pending: State | None = None  # The editor was about to change both files to this.
    done: list[Step] = []
    undone: list[Step] = []
    versions: list[Version] = []


class History:
    """This is a history as it was read, with the changes that are still to be written."""

    def __init__(self, spec: Path) -> None:
        self._spec, self.folder = spec, folder_of(spec)
        self._new: dict[str, bytes] = {}
        self.index = Index()
        # A damaged index must not stop the user's work from being saved.
        with suppress(OSError, ValidationError):
            self.index = Index.model_validate_json(self._path("index").read_bytes())

    def _path(self, name: str) -> Path:
        if not is_inside(path := self.folder / name, real(self._spec.parent) / FOLDER):
            message = f"{FOLDER}, where earlier versions are kept, has a link that leads out of it."
            raise fault(message, "Remove the link.")
        return path

    def adopt(self, text: str) -> None:
        """Take over the history that a spec with this digest left behind when it was renamed."""
        if not text or exists(self.folder):
            return
        for folder in sorted(self.folder.parent.glob("*")):
            old = self._spec.with_name(folder.name)
            if not exists(old) and not folder.is_symlink() and History(old).index.last.text == text:
                with suppress(OSError):
                    folder.rename(self.folder)
                    self.index = History(self._spec).index
                return

    def put(self, data: bytes | None) -> str:
        """Keep a copy of a file's contents, and return its digest."""
        if (name := digest(data)) and data is not None:
            self._new[name] = data
        return name

    def get(self, name: str) -> bytes | None:
        if not name or name in self._new:
            return self._new.get(name)
        try:
            with gzip.open(self._path(f"{name}.gz")) as file:
                if digest(data := file.read(limits.LARGE_FILE_BYTES)) == name:
                    return data
        except (OSError, EOFError, zlib.error):
            pass
        raise fault("That version is no longer kept, so nothing was changed.", "")

    def add_version(self, state: State, cause: Cause) -> Version:
        """List a version. Of the edits that follow each other in one minute, the last is kept."""
        versions, now = self.index.versions, time.time_ns() // 10**6
        if versions:
            last, now = versions[-1], max(now, versions[-1].time + 1)
            if cause == last.cause == "edit" and last.time // 60_000 == now // 60_000:
                versions.pop()
        versions.append(Version(time=now, state=state, cause=cause))
        return versions[-1]

    def add_step(self, step: Step) -> None:
        done, self.index.undone = self.index.done, []
        if step.run and done and done[-1].run == step.run:
            step.before = done.pop().before
        if step.keys or step.before != step.after:
            done.append(step)

    @contextmanager
    def changing_to(self, state: State) -> Iterator[None]:
        """Record the state that the block will write, in case a kill comes between two renames."""
        last = self.index.last
        if state.text != last.text and state.lock != last.lock:
            self.index.pending = state
            self.write()
        yield
        self.index.pending = None

    def write(self) -> None:
        """Write the changes, and delete whatever no longer fits within the limits."""
        with suppress(OSError):  # Writing in it explains a failure.
            self._path("").parent.mkdir(mode=0o700, exist_ok=True)
        ignore = self.folder.parent / ".gitignore"
        if not exists(ignore) and not ignore.is_symlink():
            write_files({ignore: b"*\n"})
        for name in self._used() & self._new.keys():
            if not exists(path := self._path(f"{name}.gz")):
                write_files({path: gzip.compress(self._new[name], 3)})
        copies = {m[1]: path for path in self.folder.glob("*") if (m := _COPY.fullmatch(path.name))}
        self._trim({name: (stamp(path) or (0, 0))[1] for name, path in copies.items()})
        write_files({self._path("index"): self.index.model_dump_json().encode()})
        for name in copies.keys() - self._used():
            with suppress(OSError):
                copies[name].unlink()

    def _used(self) -> set[str]:
        index = self.index
        states = [
            index.last,
            index.pending or index.last,
            *(version.state for version in index.versions),
        ]
        states += [s for step in (*index.done, *index.undone) for s in (step.before, step.after)]
        return {name for state in states for name in (state.text, state.lock) if name}

    def _trim(self, sizes: dict[str, int]) -> None:
        index = self.index
        del index.done[:-MOST_STEPS]
        while len(index.versions) > MOST_VERSIONS:
            _thin(index.versions)
        while sum(sizes.get(name, 0) for name in self._used()) > MOST_BYTES:
            if len(index.undone) > max(1, len(index.versions)):
                del index.undone[0]
            elif len(index.done) > max(1, len(index.versions)):
                del index.done[0]
            elif len(index.versions) > 2:
                _thin(index.versions)
            else:
                break


def _thin(versions: list[Version]) -> None:
    """Drop the version that leaves the least gap for its age, so that old ones grow sparse."""

    def gap(n: int) -> float:
        age = versions[-1].time - versions[n].time
        return (versions[n + 1].time - versions[n - 1].time) / max(age, 1)

    del versions[min(range(1, len(versions) - 1), key=gap)]


def folder_of(spec: Path) -> Path:
    return spec.parent / FOLDER / spec.name


def contents_of(path: Path) -> bytes | None:
    return read_bytes(path, limits.LARGE_FILE_BYTES) if exists(path) else None
