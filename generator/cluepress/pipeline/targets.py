"""Decide where a run's files go."""

import os
from pathlib import Path
from typing import NamedTuple

from cluepress.core.paths import is_directory


class Target(NamedTuple):
    """This is where output goes. A folder gets a file for each spec, and a file gets them all."""

    path: Path
    is_folder: bool


def target_for(output: str | None) -> Target:
    is_folder = not output or output.endswith(("/", os.sep)) or is_directory(Path(output))
    return Target(Path(output or ""), is_folder)
