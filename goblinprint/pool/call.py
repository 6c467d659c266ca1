"""One piece of work, which runs in the same way in a worker or in this process."""

from collections.abc import Callable
from typing import Any, NamedTuple

from goblinprint import limits
from goblinprint.diagnostics import GoblinprintError, describe_exception, error


class Call(NamedTuple):
    label: str
    """What errors call it."""
    function: Callable[[Any, Callable[[], None]], Any]
    """Is given the pool's state, and a function that reports one more unit of progress."""
    trusted: bool = False
    """Whether it may run without limits."""


def attempt(call: Call, state: object, tick: Callable[[], None]) -> Any:
    """Return the call's result, or its error."""
    try:
        with limits.working_on(call.label):
            return call.function(state, tick)
    except GoblinprintError as failure:
        return failure
    except MemoryError:
        return error(f"{call.label} needs too much memory", hint=limits.HINT)
    except Exception as failure:
        hint = "if the pack looks right, report this fault; `goblinprint --traceback` shows more"
        return error(f"{call.label} cannot be made: {describe_exception(failure)}", hint=hint)
