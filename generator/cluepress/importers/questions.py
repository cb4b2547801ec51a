"""Put two readings of a file to the user, each with the keys that choose it."""

from typing import Any, NamedTuple

from cluepress.core.diagnostics import Place, Remedy, Report, fault


class Question(NamedTuple):
    message: str
    place: Place
    readings: dict[str, dict[str, Any]]  # Each has its keys beside `from`. The first is in use.
    edit: str  # This says how to settle it in the file itself.
    stops: bool = True  # If false, the first reading is likely enough to be used with a warning.

    def ask(self, report: Report, takes_keys: bool = True) -> None:
        """Raise or warn. `takes_keys` is false where a spec can give only the file's name."""
        readings = self.readings.items() if takes_keys else ()
        ways = [reading(f"Take {name}", f"For {name}", keys) for name, keys in readings]
        if self.stops:
            raise fault(self.message, self.edit, self.place, ways)
        report.warn(self.place, self.message, self.edit, remedies=ways)


def reading(label: str, purpose: str, keys: dict[str, Any]) -> Remedy:
    """Return a remedy that sets a key beside `from`. A terminal's advice opens with `purpose`."""
    [(name, value)] = keys.items()
    typed = flag = value
    if isinstance(value, dict):
        typed = "{" + ", ".join(f"{role}: {column}" for role, column in value.items()) + "}"
        flag = ",".join(f"{role}={column}" for role, column in value.items())
    flag = f'"{flag}"' if " " in flag and flag[0] != '"' else flag
    said = f"add `{name}: {typed}` beside `from`, or give `--{name.replace('_', '-')} {flag}`."
    return Remedy(label, keys, said=f"{purpose}, {said}", is_reading=True)
