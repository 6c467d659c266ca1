"""One worker process that runs calls in turn. The server itself never works on a pack."""

import asyncio
import threading
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from goblinprint.diagnostics import GoblinprintError
from goblinprint.pool import Pool
from goblinprint.pool.call import Call

T = TypeVar("T")


class Worker:
    def __init__(self) -> None:
        # The server has threads, which a fork would not survive.
        self._pool, self._turn = Pool("spawn"), asyncio.Lock()

    async def call(self, function: Callable[..., T], *arguments: Any) -> T:
        """Return the function's result, or raise its error. Cancelling ends the worker."""
        cancel, call = threading.Event(), Call("this preview", partial(_apply, function))
        async with self._turn:
            try:
                results = self._pool.run(arguments, [call], cancel=cancel)
                [(_, result)] = await asyncio.to_thread(list, results)
            finally:
                cancel.set()
        if isinstance(result, GoblinprintError):
            raise result
        return result  # type: ignore[no-any-return]

    def close(self) -> None:
        self._pool.close()


def _apply(function: Callable[..., T], arguments: tuple[Any, ...], _tick: object) -> T:
    return function(*arguments)
