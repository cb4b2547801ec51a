import gc
import os

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from cluepress.cli import main

# As the command line sets them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(50_000)

settings.register_profile(
    "quick", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty current folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def cli(folder):
    """Runs the command in `folder`. A traceback fails the test."""

    def run(*arguments, stdin=None, **environment):
        words = [str(argument) for argument in arguments]
        return CliRunner().invoke(main, words, stdin, environment, catch_exceptions=False)

    return run
