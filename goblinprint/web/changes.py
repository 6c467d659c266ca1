"""Applies a message from the page to the choices. Edits that need the rules are in snapshot.py."""

from dataclasses import replace

from goblinprint.api import SIZE, Options, Roster
from goblinprint.diagnostics import error
from goblinprint.dice.seeds import fresh_seed
from goblinprint.web.choices import Choices
from goblinprint.web.messages import Change


def apply_change(change: Change, choices: Choices, seed: str, roster: Roster | None) -> Choices:
    """Return the choices with the change made. `seed` and `roster` are what the page showed."""
    choices = replace(
        choices,
        document=change.document or choices.document,
        settings={} if change.reset else {**choices.settings, **change.settings},
        options=_options(change, choices.options),
    )
    if change.adventure is not None:
        choices = replace(choices, adventure=change.adventure or None)
    if change.adventure_seed is not None:
        choices = replace(choices, adventure_seed=change.adventure_seed or None)
    return _rerolled(
        change, _reseated(change, choices, roster) if roster else choices, seed, roster
    )


def _options(change: Change, old: Options) -> Options:
    given = change.model_dump(include={"printing", "paper", "ink"}, exclude_unset=True)
    new = given.pop("printing", None) or {}
    new |= {name: value for name, value in given.items() if value}
    if "target" in new:
        new = Options.switching_to(new["target"]) | new
    return replace(old, **new)


def _rerolled(change: Change, choices: Choices, seed: str, roster: Roster | None) -> Choices:
    """Apply a reroll or a new seed. Whatever is not to be rerolled is pinned first."""
    if change.reroll == "adventure":
        return replace(choices, adventure_seed=fresh_seed())
    if change.reroll == "pages":
        lineup = choices.lineup.holding(roster.members if roster else ())
        return replace(choices, seed=fresh_seed(), lineup=lineup, adventure_seed=None)
    if change.reroll or change.seed is not None:
        return replace(
            choices,
            seed=fresh_seed() if change.reroll else change.seed or None,
            lineup=choices.lineup.rerolled(),
            adventure_seed=choices.adventure_seed or seed if change.reroll == "party" else None,
        )
    return choices


def _reseated(change: Change, choices: Choices, roster: Roster) -> Choices:
    """Keep, release, add or remove a character."""
    present = {one["number"] for one in roster.members}
    if not (change.add or present & {change.keep, change.release, change.remove}):
        return choices
    # Everyone's values are saved first, so that adding or removing one rerolls no other.
    lineup = choices.lineup.holding(roster.members)
    kept = lineup.kept - {change.release, change.remove} | present & {change.keep}
    lineup = replace(lineup, kept=frozenset(kept))
    step = change.add - (change.remove in present)
    if change.remove is not None and change.remove in present:
        held = {number: one for number, one in lineup.held.items() if number != change.remove}
        lineup = replace(lineup, held=held, gone=lineup.gone | {change.remove})
    if not step:
        return replace(choices, lineup=lineup)
    # With spare characters, their number changes and the number of players does not.
    if len(present) > roster.players:
        least = len(present) + step
        lineup = replace(lineup, least=least if least > roster.players else 0)
        return replace(choices, lineup=lineup)
    low, high = roster.sizes
    if not low <= roster.players + step <= high:
        raise error(f"a party has {low} to {high} in it")
    settings = choices.settings | {str(SIZE): str(roster.players + step)}
    return replace(choices, settings=settings, lineup=replace(lineup, least=0))
