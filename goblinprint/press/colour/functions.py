"""The PDF functions of one number that define gradients and spot colours."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import Any

from pikepdf import Array

Curve = Callable[[float], tuple[float, ...]]


class Unsupported(Exception):
    """Raised with the name of something in a PDF whose colours cannot be converted."""


def curve(function: Any) -> Curve:
    if isinstance(function, Array):
        parts = [curve(part) for part in list(function)]
        return lambda x: tuple(value for part in parts for value in part(x))
    build = {0: _sampled, 2: _exponential, 3: _stitched}.get(int(function.FunctionType))
    if build is None or len(function.Domain) != 2:
        raise Unsupported("a colour defined by a formula")
    low, high = _numbers(function.Domain)
    inner = build(function)
    return lambda x: inner(min(max(x, low), high))


def gradient_colours(shading: Any, count: int) -> list[tuple[float, ...]]:
    """Sample a linear or radial gradient at even steps, in its own colour space."""
    if int(shading.ShadingType) not in (2, 3):
        raise Unsupported("a gradient mesh")
    start, end = _numbers(shading.get("/Domain", [0, 1]))
    colour = curve(shading.Function)
    return [colour(start + (end - start) * i / (count - 1)) for i in range(count)]


def _exponential(function: Any) -> Curve:
    ends = list(
        zip(*map(_numbers, (function.get("/C0", [0]), function.get("/C1", [1]))), strict=False)
    )
    power = float(function.N)
    return lambda x: tuple(a + x**power * (b - a) for a, b in ends)


def _stitched(function: Any) -> Curve:
    parts = [curve(part) for part in function.Functions]
    bounds, encode = _numbers(function.Bounds), _numbers(function.Encode)
    edges = [float(function.Domain[0]), *bounds, float(function.Domain[1])]

    def at(x: float) -> tuple[float, ...]:
        i = bisect_right(bounds, x)
        return parts[i](_between(x, edges[i : i + 2], encode[2 * i : 2 * i + 2]))

    return at


def _sampled(function: Any) -> Curve:
    width, odd_bits = divmod(int(function.BitsPerSample), 8)
    if odd_bits:
        raise Unsupported("a colour defined by a packed table")
    data, last = function.read_bytes(), int(function.Size[0]) - 1
    domain, encode = _numbers(function.Domain), _numbers(function.get("/Encode", [0, last]))
    decode = _numbers(function.get("/Decode", function.Range))
    outputs = len(decode) // 2

    def value(index: int, output: int) -> float:
        start = (min(index, last) * outputs + output) * width
        raw = int.from_bytes(data[start : start + width])
        return _between(raw, (0, 256**width - 1), decode[2 * output : 2 * output + 2])

    def at(x: float) -> tuple[float, ...]:
        index, part = divmod(max(0, _between(x, domain, encode)), 1)
        return tuple(
            (1 - part) * value(int(index), output) + part * value(int(index) + 1, output)
            for output in range(outputs)
        )

    return at


def _between(x: float, source: Sequence[float], target: Sequence[float]) -> float:
    span = source[1] - source[0]
    return target[0] + (x - source[0]) / span * (target[1] - target[0]) if span else target[0]


def _numbers(array: Any) -> list[float]:
    return [float(number) for number in array]
