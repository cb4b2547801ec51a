"""Write a spec and its lock together, each time as a step that Undo can take back."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from cluepress.core.diagnostics import CluepressError, Place, fault
from cluepress.core.paths import stamp
from cluepress.core.writing import exclusively, write_files
from cluepress.editor.saving.history import Cause, History, State, Step, contents_of, digest
from cluepress.editor.spec_file import SpecFile, encoded_like, text_of
from cluepress.kinds.workbench import Json
from cluepress.pipeline.lock.lock import Lock, changed_locks, lock_path


class ChangedOnDisk(Exception):
    """The file is no longer the one that the page has, so it was left alone."""


class OthersWork(Exception):
    """Undo or Redo would take back what another program did, so the user must be asked."""


class Store:
    def __init__(self, path: Path) -> None:
        self.path, self.lock_path, self._file = path, lock_path(path), SpecFile(path)

    def status(self) -> Json:
        """Return what a page needs to tell whether it is up to date."""
        history = History(self.path)
        if history.index.pending:
            with self._history() as history:  # This completes a change that was cut in half.
                pass
        version = digest(self._file.read())
        history.adopt(version)
        is_changed = history.index.last.text not in ("", version)
        return {
            "version": version,
            "lockVersion": str(stamp(self.lock_path)),
            "canUndo": bool(history.index.done) or is_changed,
            "canRedo": bool(history.index.undone) and not is_changed,
        }

    def load(self) -> Json:
        status, data = self.status(), self._file.read()
        return status | {"text": text_of(data, self.path), "version": digest(data)}

    @contextmanager
    def _history(self) -> Iterator[History]:
        """Yield the history, with whatever other programs have done since it was last written."""
        with exclusively(self.path):
            history, data = History(self.path), self._file.read()
            history.adopt(digest(data))
            now = State(text=history.put(data), lock=history.put(contents_of(self.lock_path)))
            now = self._completed(history, now)
            last = history.index.last
            if now.text and now != last:
                history.add_version(now, "found")
                if last.text not in ("", now.text):
                    history.add_step(Step(before=last, after=now, is_outside=True))
            history.index.last = now
            if now != last:
                history.write()  # The files are copied before anything replaces them.
            yield history
            history.write()

    def _completed(self, history: History, now: State) -> State:
        """Write the second file of a change that was killed after the first. Return the state."""
        index = history.index
        before, after, index.pending = index.last, index.pending, None
        if not after or now not in (
            State(text=before.text, lock=after.lock),
            State(text=after.text, lock=before.lock),
        ):
            return now
        index.last = now
        try:
            self._put_back(history, after)
        except CluepressError:  # The spec must open even if it cannot be written.
            index.last = before
            return now
        _record(history, Step(before=before, after=after), "edit")
        return after

    def _status_of(self, history: History) -> Json:
        """Return the status after a change. If the file has changed again, the page will notice."""
        return self.status() | {"version": history.index.last.text}

    def save(
        self, text: str, version: str, run: str = "", keys: tuple[str, str] | None = None
    ) -> Json:
        """Replace the spec if it is still at `version`. If not, the text is kept as a version."""
        with self._history() as history:
            before = history.index.last
            data = encoded_like(text, history.get(before.text), self.path)
            after = State(text=history.put(data), lock=before.lock)
            if is_refused := before.text not in (version, after.text):
                history.add_version(after, "refused")
            else:
                write_files({self.path: data} if after != before else {})
                _record(history, Step(before=before, after=after, run=run, keys=keys), "edit")
        if is_refused:
            raise ChangedOnDisk
        return self._status_of(history)

    def check_holds(self, text: str) -> None:
        """Refuse to go on unless the spec has this text, so that its lock never runs ahead."""
        data = self._file.read()
        if data is None or text_of(data, self.path) != text:
            raise ChangedOnDisk

    def begin(self, text: str) -> State:
        """Keep the files as they are before an action changes the lock, and return their state."""
        with self._history() as history:
            self.check_holds(text)
            return history.index.last

    def finish(self, before: State, text: str, locks: Sequence[Lock], run: str) -> Json:
        """Write an action's text and lock together, and record all that it did as one step."""
        with exclusively(self.path):
            history, old = History(self.path), self._file.read()
            if digest(old) != before.text:
                raise ChangedOnDisk
            data = old if text == text_of(old, self.path) else encoded_like(text, old, self.path)
            with changed_locks(locks) as changed:
                lock = changed.get(self.lock_path) or contents_of(self.lock_path)
                after = State(text=history.put(data), lock=history.put(lock))
                with history.changing_to(after):
                    write_files({**changed, **({self.path: data} if data and data != old else {})})
            _record(history, Step(before=before, after=after, run=run), "edit")
            history.write()
        return self._status_of(history)

    def follow(self, before: State) -> None:
        """Record a change to the lock since `before`, such as new puzzles, with no Undo step."""
        with exclusively(self.path):
            history = History(self.path)
            lock, index = history.put(contents_of(self.lock_path)), history.index
            if lock == before.lock:
                return

            def followed(state: State) -> State:
                return State(text=state.text, lock=lock) if state.lock == before.lock else state

            for step in (*index.done, *index.undone):
                step.before, step.after = followed(step.before), followed(step.after)
            index.last = followed(index.last)
            history.add_version(index.last, "edit")
            history.write()

    @contextmanager
    def following(self, text: str) -> Iterator[None]:
        """Let the block write the lock of this text without making a step."""
        before = self.begin(text)
        try:
            yield
        finally:
            self.follow(before)

    def travel(self, way: Literal["undo", "redo"], version: str, is_agreed: bool) -> Json:
        """Undo or redo one step. A step that changed only the text leaves the lock as it is."""
        with self._history() as history:
            index, is_undo = history.index, way == "undo"
            source, target = (index.done, index.undone) if is_undo else (index.undone, index.done)
            if index.last.text != version:
                raise ChangedOnDisk
            key = None
            if source:
                step = source[-1]
                start, end = (step.after, step.before) if is_undo else (step.before, step.after)
                has_lock = start.lock != end.lock
                is_theirs = has_lock and index.last.lock != start.lock
                if (is_theirs or (is_undo and step.is_outside)) and not is_agreed:
                    raise OthersWork
                end = end if has_lock else State(text=end.text, lock=index.last.lock)
                here = index.last
                self._put_back(history, end)
                step.before, step.after = (end, here) if is_undo else (here, end)
                step.run, key = "", step.keys and step.keys[not is_undo]
                target.append(source.pop())
                if here != end:
                    index.last = end
                    history.add_version(end, "undo")
        return self.load() | {"key": key}

    def versions(self) -> list[Json]:
        """List the versions, newest first, each with what sets it apart from the one before."""
        with self._history() as history:
            listed, texts = [], dict[str, list[str]]()
            before = None
            for version in history.index.versions:
                state = version.state
                if state.text not in texts:
                    data = history.get(state.text) or b""
                    texts[state.text] = data.decode(errors="replace").splitlines()
                old = set(texts[before.text] if before else texts[state.text])
                new = [line.strip() for line in texts[state.text] if line not in old]
                listed.append(
                    {
                        "time": version.time,
                        "cause": version.cause,
                        "isCurrent": state == history.index.last,
                        "lines": [line[:90] for line in new if line][:2],
                        "hasNewLock": bool(before and before.lock != state.lock),
                    }
                )
                before = state
        return listed[::-1]

    def restore(self, time: int, version: str) -> Json:
        """Go back to the version of this time, as one step."""
        with self._history() as history:
            before = history.index.last
            if before.text != version:
                raise ChangedOnDisk
            wanted = next((v.state for v in history.index.versions if v.time == time), None)
            if wanted is None:
                raise fault("That version is no longer kept, so nothing was changed.", "")
            self._put_back(history, wanted)
            _record(history, Step(before=before, after=wanted), "restore")
        return self.load()

    def keep_draft(self, text: str) -> int:
        """List a text that was never saved among the versions, and return its time."""
        with self._history() as history:
            last = history.index.last
            name = history.put(encoded_like(text, history.get(last.text), self.path))
            return history.add_version(State(text=name, lock=last.lock), "draft").time

    def _put_back(self, history: History, state: State) -> None:
        now, text, lock = history.index.last, history.get(state.text), history.get(state.lock)
        text_of(text, self.path)  # This refuses a version that the page could not show.
        with exclusively(self.lock_path), history.changing_to(state):
            if digest(contents_of(self.lock_path)) != now.lock:
                raise ChangedOnDisk
            files = {self.path: text or b""} if state.text != now.text else {}
            write_files(files | ({self.lock_path: lock} if lock and state.lock != now.lock else {}))
            try:
                if now.lock and not state.lock:
                    self.lock_path.unlink()
            except OSError as error:
                message = f"Cannot remove this file: {error.strerror}."
                raise fault(message, "", Place(str(self.lock_path))) from None


def _record(history: History, step: Step, cause: Cause) -> None:
    """Record a change that has just been written. Creating the file is no step for Undo."""
    is_change, history.index.last = step.before != step.after, step.after
    if is_change:
        history.add_version(step.after, cause)
    if step.before.text and (is_change or step.keys):
        history.add_step(step)
