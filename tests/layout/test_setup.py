"""Finding and fetching Pango. A real fetch is tried by tools/check_hidden_libraries.sh."""

import os
import subprocess
import sys
import tomllib
from contextlib import nullcontext
from pathlib import Path

import pytest

from goblinprint import bundle
from goblinprint.cli.setup import offer_setup
from goblinprint.diagnostics import GoblinprintError, error
from goblinprint.layout.fonts import font_configuration
from goblinprint.layout.pango import text_libraries, weasyprint
from goblinprint.pango import fetch, find
from goblinprint.paper.locale import local_paper


@pytest.fixture
def bare(write, monkeypatch):
    """A computer with no Pango, and a stand-in for the downloader that runs the given code."""
    monkeypatch.setenv("XDG_DATA_HOME", str(Path("data").resolve()))
    monkeypatch.setattr(find, "find_libraries", lambda: None)

    def downloader(install):
        write(
            "tools/rattler.py",
            f"""
            Gateway = dict
            class VirtualPackage: detect = list
            async def solve(*_, **__): return []
            async def install(_, prefix, **__): (prefix / "lib").mkdir(parents=True); {install}
            """,
        )
        tools = str(Path("tools").resolve())
        monkeypatch.syspath_prepend(tools)
        monkeypatch.setenv("PYTHONPATH", tools, prepend=os.pathsep)

    return downloader


def test_setup_says_what_weasyprint_uses(run):
    number = weasyprint().text.ffi.pango.pango_version()
    version = f"{number // 10000}.{number // 100 % 100}.{number % 100}"
    assert f"Found Pango {version} and HarfBuzz" in run("setup").stdout
    assert text_libraries()[0] == version
    assert run("setup", "--quiet").output == ""


@pytest.mark.parametrize(
    ("install", "reason"),
    [("raise RuntimeError('the line\\n went dead')", "the line went dead"), ("", "does not load")],
)
def test_a_failed_fetch_changes_nothing_and_gives_the_systems_command(bare, run, install, reason):
    bare(install)
    (earlier := find.private_prefix() / "earlier").mkdir(parents=True)
    said = run("setup", status=1).stderr
    assert reason in said
    assert find.install_command() in said
    assert sorted(earlier.parents[1].rglob("*")) == [earlier.parent, earlier]


@pytest.mark.parametrize(
    ("system", "release", "command"),
    [
        ("linux", {"ID": "linuxmint", "ID_LIKE": "ubuntu debian"}, "apt install libpango"),
        ("linux", {"ID": "rocky", "ID_LIKE": "rhel centos fedora"}, "dnf install pango"),
        ("linux", {"ID": "opensuse-leap", "ID_LIKE": "suse opensuse"}, "zypper install"),
        ("linux", {"ID": "void"}, '"pango"'),
        ("darwin", {"ID": ""}, "brew install pango"),
    ],
)
def test_each_system_has_its_own_command(monkeypatch, system, release, command):
    monkeypatch.setattr(find.platform, "freedesktop_os_release", lambda: release)
    monkeypatch.setattr(sys, "platform", system)
    assert command in find.install_command()


def test_a_build_without_pango_names_setup(write):
    write("site/sitecustomize.py", "from goblinprint.pango import find\nfind.search_folders = list")
    paths = os.pathsep.join([str(Path("site").resolve()), *sys.path])
    result = subprocess.run(
        [sys.executable, "-m", "goblinprint", "build", "--only", "counters", "--seed", "s"],
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONPATH": paths},
    )
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.count("run `goblinprint setup`") == 1
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("failure", "terminal", "agrees", "commands"),
    [
        (GoblinprintError(find.MISSING), True, True, [["setup"], ["build", "gobbos"]]),
        (GoblinprintError(find.MISSING), True, False, []),
        (GoblinprintError(find.MISSING), False, True, []),
        (error("something else"), True, True, []),
    ],
)
def test_setup_is_offered_only_at_a_terminal(monkeypatch, failure, terminal, agrees, commands):
    ran, stream = [], type("Stream", (), {"isatty": lambda: terminal})
    with monkeypatch.context() as patch:
        patch.setattr(sys, "argv", ["goblinprint", "build", "gobbos"])
        patch.setattr(sys, "stdin", stream)
        patch.setattr(sys, "stderr", stream)
        patch.setattr(sys, "exit", lambda status: None)
        patch.setattr("click.confirm", lambda *_, **__: agrees)
        patch.setattr(subprocess, "call", lambda command, **_: ran.append(command[3:]))
        offer_setup(failure)
    assert ran == commands


def test_homebrews_libraries_are_found_by_path(monkeypatch):
    def load(file):
        if Path(file).parent != Path("/opt/homebrew/lib") or "vector" in file:
            raise OSError(file)

    folders = [None, Path("/opt/homebrew/lib")]
    assert sys.platform == "win32" or set(folders) <= set(find.search_folders())
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(find.ctypes, "CDLL", load)
    monkeypatch.setattr(find, "_version", lambda *_: "1.56.4")
    system, homebrew = map(find.load_libraries, folders)
    assert system is None
    assert Path(homebrew.files["fontconfig"]).name == "libfontconfig.1.dylib"
    monkeypatch.setattr(find, "_version", lambda *_: "1.42.4")
    assert find.load_libraries(folders[1]) is None


def test_no_system_font_gets_in_even_if_fontconfig_ignores_our_configuration(write, monkeypatch):
    folder, cache = bundle.TEMPLATES / "fonts", Path("cache").resolve()
    rules = f"<fontconfig><dir>{folder}</dir><cachedir>{cache}</cachedir></fontconfig>"
    theirs = write("fonts.conf", rules)
    monkeypatch.setenv("FONTCONFIG_FILE", str(theirs.resolve()))
    monkeypatch.setattr("goblinprint.layout.fonts.no_system_fonts", nullcontext)
    configuration = font_configuration(type("NoFonts", (), {"all": ("unheeded",)}))
    fontconfig = weasyprint().text.ffi.fontconfig
    assert fontconfig.FcConfigGetFonts(configuration._config, fontconfig.FcSetSystem).nfont == 0


def test_setup_installs_the_downloader_that_the_project_declares():
    with (Path(__file__).parents[2] / "pyproject.toml").open("rb") as file:
        assert tomllib.load(file)["project"]["optional-dependencies"]["fetch"] == [fetch.RATTLER]


@pytest.mark.parametrize(
    ("paper", "names"),
    [
        ("letter", "Spanish_Chile.1252|Spanish_Costa Rica.1252|English_United States.utf8|es-CL"),
        ("letter", "English_Republic of the Philippines.1252|French_Canada|iu-Latn-CA|en_US@x"),
        ("a4", "Spanish_Spain.1252|English_United Kingdom.1252|ca_ES@valencia|sv_SE|C.UTF-8"),
    ],
)
def test_paper_follows_the_region_however_it_is_named(monkeypatch, paper, names):
    for name in names.split("|"):
        monkeypatch.setenv("LC_ALL", name)
        assert local_paper() == paper, name
