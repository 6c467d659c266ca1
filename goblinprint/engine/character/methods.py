"""How each kind of field gets its value from the dice."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from goblinprint.diagnostics import error
from goblinprint.dice.notation import Dice, find_dice
from goblinprint.dice.streams import Stream
from goblinprint.engine.character.draft import Draft
from goblinprint.engine.decks import dealt
from goblinprint.engine.game import Game
from goblinprint.engine.recipe import MOST_PICKS, Field, Offer
from goblinprint.engine.roller import INLINE, Roller
from goblinprint.engine.tables import chance_of
from goblinprint.engine.things import is_unrolled, row_of
from goblinprint.formula.scope import Scope
from goblinprint.formula.text import value_of
from goblinprint.formula.values import (
    EMPTY,
    Number,
    Record,
    Scores,
    flat,
    fold,
    get,
    listed,
    number,
    whole,
)

_TRIES = 10


def roll_field(
    game: Game, field: Field, draft: Draft, attempt: str, held: Sequence[Record] = ()
) -> Any:
    """Roll one field's value, keeping the `held` entries. `attempt` is empty the first time."""
    step, scope = field.step, draft.scope
    if field.formula:
        value = field.results.get(draft.values, _computed, field, scope)
        value = draft.with_bonus(field, _with_rolls_made(game, field, draft, value))
        return _capped(field, draft, value)
    if field.method == "blank":
        return ()
    if step.default is not None:
        value = field.results.get(draft.values, _default, field, scope)
        return _with_rolls_made(game, field, draft, value, attempt)
    stream = Stream(game.seed, draft.number, field.name, attempt)
    if step.roll:
        return _rolled(game, field, scope, stream)
    if step.spread:
        return _spread(field, draft, stream)
    if combination := game.combination(field):
        if step.deal and not attempt:
            text = combination.deal(draft.number - 1, game.seed, field.name)
        else:
            text = combination.draw(stream)
        return str(Roller(game.tables, stream).text(text)) if "[[" in text else text
    offer = field.offers.get(draft.values, field.offer, scope)
    dealing = bool(step.deal) and not attempt
    things = _chosen(game, field, draft, offer, stream, held, dealing)
    if not field.several:
        things = things[-1:]
    if held or not offer.as_listed:
        things = _things(game, field, things, Roller(game.tables, stream))
    return tuple(things) if field.several or len(things) > 1 else things[0] if things else EMPTY


def _things(game: Game, field: Field, taken: list[Record], roller: Roller) -> list[Record]:
    """Turn what was taken into what it gives. A roll that gives the same again is made again."""
    things: list[Record] = []
    for entry in taken:
        found = game.things.taken(entry, roller)
        for _ in range(_TRIES if is_unrolled(entry) and not field.step.repeats else 0):
            if found[0] in things:
                found = game.things.taken(entry, roller)
        things += found
    return things


def _with_rolls_made(game: Game, field: Field, draft: Draft, value: Any, attempt: str = "") -> Any:
    """Roll what a formula took from a list such as ["[[arms]]", "[[2d6]] coins"]."""
    if isinstance(value, int | Scores) or not any(map(_gives_things, listed(value))):
        return value
    roller = Roller(game.tables, Stream(game.seed, draft.number, field.name, attempt))
    found = flat(
        game.things.taken(field.record(one), roller) if _gives_things(one) else one
        for one in listed(value)
    )
    return found if isinstance(value, tuple) or len(found) > 1 else found[0]


def _gives_things(value: Any) -> bool:
    """Return whether it is to be rolled. Mere dice, as in `harm: "[[d6]]"`, are not."""
    if isinstance(value, Record):
        return is_unrolled(value)
    first = INLINE.match(getattr(value, "script", ""))
    return bool(first and not (first[0] == value.script and find_dice(first[1])))


def _default(field: Field, scope: Scope) -> Any:
    default = field.step.default
    if isinstance(default, tuple):
        return tuple(field.record(value_of(text, scope)) for text in default)
    return value_of(default, scope) if default else EMPTY


def _computed(field: Field, scope: Scope) -> Any:
    assert field.formula
    if not field.step.over:
        return field.formula(scope)
    return Scores({str(it): field.formula(Scope(scope, {"it": it})) for it in field.over(scope)})


def _rolled(game: Game, field: Field, scope: Scope, stream: Stream) -> Any:
    what = field.what_to_roll(scope, game.tables)
    if what == ():
        return () if field.several else EMPTY
    roller = Roller(game.tables, stream)

    def once() -> Any:
        if isinstance(what, Dice):
            return what.roll(stream)
        if isinstance(what, str):
            return game.things.text(roller.roll(what))
        rows = [row_of(field.record(one)) for one in what]
        weights = [chance_of(field.record(one)) for one in what]
        return game.things.text(roller.roll_row(stream.weighted(rows, weights)))

    if field.step.over:
        return Scores({str(it): once() for it in field.over(scope)})
    if not field.several:
        return once()
    wanted = field.count(scope)
    return flat(once() for _ in range(stream.choice(range(wanted.low, wanted.high + 1))))


def fixed_values(field: Field, scope: Scope) -> list[int]:
    return [whole(value_of(text, scope)) for text in field.step.spread or ()]


def caps(field: Field, draft: Draft) -> dict[str, int]:
    return field.limits.get(draft.values, _caps, field, draft.scope)


def _caps(field: Field, scope: Scope) -> dict[str, int]:
    return {
        str(it): whole(field.cap(Scope(scope, {"it": it}))) if field.cap else MOST_PICKS
        for it in field.over(scope)
    }


def _capped(field: Field, draft: Draft, value: Any) -> Any:
    """Hold a formula's result to its `cap`. That comes last, so that no `adds` can pass it."""
    if not field.cap:
        return value
    if not field.step.over:
        return min(number(value), number(field.cap(draft.scope)))
    return Scores({name: min(number(value[name]), n) for name, n in caps(field, draft).items()})


def _spread(field: Field, draft: Draft, stream: Stream) -> Scores:
    scope = draft.scope
    over = field.over(scope)
    if field.points is None:
        values = fixed_values(field, scope)
        if len(values) != len(over):
            raise error(f"{len(values)} values cannot be spread over {len(over)} names", field.at)
        return Scores(dict(zip(map(str, over), stream.shuffled(values), strict=True)))
    limits = caps(field, draft)
    weights = field.weights.get(
        draft.values, lambda: {str(it): _weight(field, it, scope) for it in over}
    )
    scores = dict.fromkeys(limits, 0)
    room = {name: weights[name] for name in limits if limits[name] > 0 and weights[name]}
    for _ in range(min(whole(field.points(scope)), MOST_PICKS)):
        if room:
            name = stream.weighted(list(room), list(room.values()))
            scores[name] += 1
            if scores[name] == limits[name]:
                del room[name]
    return Scores(scores)


def _weight(field: Field, entry: Record, scope: Scope) -> int:
    if field.chance is None:
        return chance_of(entry)
    return max(0, whole(field.chance(Scope(scope, {"it": entry}))))


def _chosen(
    game: Game,
    field: Field,
    draft: Draft,
    offer: Offer,
    stream: Stream,
    held: Sequence[Record],
    dealing: bool,
) -> list[Record]:
    scope, step = draft.scope, field.step
    taken, pools, deck = list(offer.gifts), offer.pools, offer.deck
    if held:
        taken += [entry for entry in held if entry not in taken]
    if field.takes_all or not pools:
        return taken + [entry for entry in flat(pools) if entry not in taken]
    count = field.count(scope)
    wanted = count.low + stream.below(count.high - count.low + 1)
    if dealing and deck:
        first = (draft.number - 1) * count.high
        for position in range(first, first + wanted - len(taken)):
            if (card := deck[dealt(len(deck), position, game.seed, field.name)]) not in taken:
                taken.append(card)
    while len(taken) < wanted:
        purse = draft.left(step.spend) - draft.cost(field, tuple(taken)) if step.spend else None
        spent = set() if step.repeats else {fold(one) for one in taken if not is_unrolled(one)}
        stocks = field.weights.get(draft.values, _priced_pools, field, pools, scope)
        if spent or purse is not None:
            stocks = [
                [it for it in stock if it.key not in spent and (purse is None or it.price <= purse)]
                for stock in stocks
            ]
        if not any(stocks):
            break
        stock = stream.choice([stock for stock in stocks if stock])
        taken.append(stream.weighted(stock, [it.weight for it in stock]).entry)
    return taken


class _PricedEntry(NamedTuple):
    entry: Record
    key: str
    price: Number
    weight: int


def _priced_pools(
    field: Field, pools: list[tuple[Record, ...]], scope: Scope
) -> list[list[_PricedEntry]]:
    """List each pool's entries with their prices and weights, without those of weight 0."""
    return [
        [
            _PricedEntry(it, fold(it), number(get(it, "price")) if field.step.spend else 0, weight)
            for it in pool
            if (weight := _weight(field, it, scope))
        ]
        for pool in pools
    ]
