"""The state of one build."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from goblinprint.assets.context import RenderContext
from goblinprint.engine.game import Game

if TYPE_CHECKING:
    from goblinprint.templating.environment import Templates


class _WatchedGame(Game):
    """Notes whether anything has depended on the seed."""

    asked_for_seed = False

    @property
    def seed(self) -> str:
        self.asked_for_seed = True
        return self._seed

    @seed.setter
    def seed(self, seed: str) -> None:
        self._seed = seed


class BuildContext(RenderContext):
    @cached_property
    def inputs(self) -> tuple[object, ...]:
        """All but the seed and the search path that a document can depend on."""
        pack = self.game.pack
        names = [path.name for path in pack.ancestry]
        return pack.digest, names, sorted(self.game.chosen.items()), self.look

    @cached_property
    def watched(self) -> "BuildContext":
        """A twin that has not yet been asked for anything rolled."""
        game = self.game
        return BuildContext(
            _WatchedGame(game.pack, game.seed, game.chosen, checked=True), self.look
        )

    @property
    def asked_for_seed(self) -> bool:
        return not isinstance(self.game, _WatchedGame) or self.game.asked_for_seed

    @cached_property
    def templates(self) -> "Templates":
        from goblinprint.templating.environment import Templates
        from goblinprint.templating.variables import shared_variables

        templates = Templates(self.assets)
        templates.globals.update(shared_variables(self))
        return templates

    def html(self, template: str, variables: Mapping[str, Any]) -> str:
        return str(self.templates.render(template, variables))
