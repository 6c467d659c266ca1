import gc
import json
import os
import textwrap
from contextlib import suppress
from pathlib import Path

import pytest
from click.testing import CliRunner

import goblinprint
from goblinprint.build.tasks import shared_pool
from goblinprint.cli import main

SEED = "soggy-turnip"
EXAMPLE = Path(__file__).parents[1] / "examples/goblin-post"


def pytest_collection_finish():
    """As the command line does: layouts make much that lasts, and looking for garbage is slow."""
    gc.freeze()
    gc.set_threshold(400_000, 10, 10)


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """One cache for the whole run, shared by its workers, and never the user's."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(shared / "cache"))
        yield


@pytest.fixture(scope="session")
def printed(tmp_path_factory):
    """The path of a bundled game's document, built once for all the tests that read it."""
    built = {}

    def document(game, name, paper="a4", ink="full", **settings):
        key = game, name, paper, ink, tuple(sorted(settings.items()))
        if key not in built:
            output = tmp_path_factory.mktemp("kit")
            kit = goblinprint.build(
                game, output, only=[name], seed=SEED, paper=paper, ink=ink, settings=settings
            )
            built[key] = kit.printouts[0].path
        return built[key]

    return document


@pytest.fixture
def fresh_workers():
    """Workers that are forked after the test has patched something, and do not outlast it."""
    shared_pool().close()
    yield
    shared_pool().close()


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write a file in an empty working folder."""
    monkeypatch.chdir(tmp_path)

    def file(name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            content if isinstance(content, bytes) else textwrap.dedent(content).encode()
        )
        return path

    return file


@pytest.fixture
def link(write):
    """Make a symbolic link there."""

    def symlink(name, target):
        with suppress(OSError):
            Path(name).symlink_to(target)
        if not Path(name).is_symlink():
            pytest.skip("Wine makes no symbolic links, and Windows only with leave")

    return symlink


@pytest.fixture
def run(write):
    """Run a command there, and check its exit status."""

    def command(*arguments, status=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return command


@pytest.fixture
def ask(run):
    return lambda *arguments: json.loads(run(*arguments, "--json").stdout)
