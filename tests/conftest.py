import os

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from maze.cli import main

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=int(os.environ.get("MAZE_EXAMPLES", "120")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Runs `maze` in an empty folder; a traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def run(*words, input=None):
        return CliRunner().invoke(main, list(map(str, words)), input=input, catch_exceptions=False)

    return run
