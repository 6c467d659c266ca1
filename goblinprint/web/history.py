"""Keeps a game's earlier choices for Undo and Redo, and saves them for the next start."""

from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from platformdirs import user_state_path
from pydantic import TypeAdapter

from goblinprint import bundle
from goblinprint.cache import digest
from goblinprint.diagnostics import GoblinprintError
from goblinprint.web.choices import Choices

_MOST_STEPS = 100


@dataclass
class History:
    now: Choices
    launch: Choices | None = None
    """What the command line last asked for."""
    past: list[Choices] = field(default_factory=list)
    future: list[Choices] = field(default_factory=list)

    def move_to(self, choices: Choices) -> None:
        """Make a change. Showing another document is not a step to undo."""
        if replace(choices, document=self.now.document) != self.now:
            self.past, self.future = [*self.past, self.now][-_MOST_STEPS:], []
        self.now = choices

    def step(self, back: bool) -> None:
        source, other = (self.past, self.future) if back else (self.future, self.past)
        if source:
            other.append(self.now)
            self.now = replace(source.pop(), document=self.now.document)

    def apply_command_line(self, asked: Choices) -> None:
        """Apply whatever the command line asks for that it did not ask for last time."""
        last, now = self.launch or Choices(asked.pack), self.now
        new = {name: v for name, v in vars(asked.options).items() if v != vars(last.options)[name]}
        try:
            now = replace(now, options=replace(now.options, **new))
        except GoblinprintError:
            now = replace(now, options=asked.options)
        if asked.settings != last.settings:
            others = {name: v for name, v in now.settings.items() if name not in last.settings}
            now = replace(now, settings=others | asked.settings)
        if asked.seed and asked.seed != last.seed:
            now = replace(now, seed=asked.seed, lineup=now.lineup.rerolled(), adventure_seed=None)
        self.move_to(replace(now, document=asked.document or now.document))
        self.launch = asked

    def save(self) -> None:
        file = _file(self.now.pack)
        file.parent.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(".draft")
        draft.write_bytes(_JSON.dump_json(self))
        draft.replace(file)


_JSON = TypeAdapter(History)


def _folder() -> Path:
    """Return where this working folder's work is kept, apart from any other campaign's."""
    return user_state_path("goblinprint", appauthor=False) / digest(bytes(Path.cwd()))[:16]


def _file(pack: Path) -> Path:
    """Return a pack's file. A bundled game goes by its name, since a reinstall changes its path."""
    is_game = pack == bundle.CONTENT / pack.name
    return _folder() / f"{pack.name if is_game else digest(bytes(pack))[:16]}.json"


def _read(file: Path) -> History | None:
    try:
        history = _JSON.validate_json(file.read_bytes())
    except (OSError, ValueError, GoblinprintError):
        return None
    if file.stem not in bundle.games():
        return history
    moved = partial(replace, pack=bundle.CONTENT / file.stem)
    past, future = [*map(moved, history.past)], [*map(moved, history.future)]
    return History(moved(history.now), history.launch and moved(history.launch), past, future)


def load_history(pack: Path) -> History | None:
    return _read(_file(pack))


def last_pack() -> Path | None:
    """Return the game that was last worked on in this folder."""
    files = sorted(_folder().glob("*.json"), key=lambda file: file.stat().st_mtime_ns)
    history = _read(files[-1]) if files else None
    return history.now.pack if history else None
