"""Objects written as text and appended to a saved PDF.

A batch of forms has tens of thousands of small objects, which pikepdf takes far longer to build.
"""

import struct
import zlib
from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import Any

from pikepdf import Array, Object, Pdf

_IN_A_STREAM = 200


class Node(dict[str, str]):
    """A dictionary whose keys and values are already written as PDF."""

    __slots__ = ("ref",)
    ref: str


def written(value: Any) -> str:
    """Write anything that pikepdf takes. An indirect object is written as a reference."""
    return Array([value]).unparse()[2:-2].decode("latin-1")


def array(items: Iterable[str]) -> str:
    return f"[{' '.join(items)}]"


def dictionary(entries: Mapping[str, str]) -> str:
    return f"<<{' '.join(map(' '.join, entries.items()))}>>"


class Update:
    def __init__(self, file: bytes, pdf: Pdf) -> None:
        """`pdf` is the open `file`, which must have been saved with object streams."""
        self._file, kept = file, ("/Root", "/Info", "/ID")
        self._first = self._next = int(pdf.trailer.Size)
        self._trailer = " ".join(f"{k} {written(pdf.trailer[k])}" for k in kept if k in pdf.trailer)
        self._nodes: dict[int, Node] = {}
        self._streams: dict[int, tuple[str, bytes]] = {}

    def add(self, entries: Mapping[str, str]) -> Node:
        return self._node(self._number(), entries)

    def edit(self, old: Object) -> Node:
        """Return what will take the place of one of the file's dictionaries."""
        return self._node(old.objgen[0], {key: written(old[key]) for key in sorted(old.keys())})

    def add_stream(self, entries: str, data: bytes) -> str:
        self._streams[number := self._number()] = entries, data
        return f"{number} 0 R"

    def _number(self) -> int:
        self._next += 1
        return self._next - 1

    def _node(self, number: int, entries: Mapping[str, str]) -> Node:
        self._nodes[number] = node = Node(entries)
        node.ref = f"{number} 0 R"
        return node

    def appended(self) -> bytes:
        places, numbers = dict[int, tuple[int, int, int]](), list(self._nodes)
        for first in range(0, len(numbers), _IN_A_STREAM):
            some = numbers[first : first + _IN_A_STREAM]
            places |= {number: (2, self._next, index) for index, number in enumerate(some)}
            self.add_stream(*self._packed(some))
        file = bytearray(self._file)
        for number, (entries, data) in self._streams.items():
            places[number] = 1, len(file), 0
            file += _stream(number, entries, data)
        start, number = len(file), self._number()
        places[number] = 1, start, 0
        edited = sorted(n for n in places if n < self._first)
        index = array([*(f"{n} 1" for n in edited), f"{self._first} {self._next - self._first}"])
        earlier = int(self._file.rpartition(b"startxref")[2].split()[0])
        entries = f"/Type/XRef/Size {self._next}/Prev {earlier}/W[1 4 2]/Index{index}"
        table = b"".join(struct.pack(">BIH", *places[n]) for n in sorted(places))
        file += _stream(
            number, f"{entries}{self._trailer}/Filter/FlateDecode", zlib.compress(table, 3)
        )
        return bytes(file + b"startxref\n%d\n%%%%EOF\n" % start)

    def _packed(self, numbers: list[int]) -> tuple[str, bytes]:
        texts = [dictionary(self._nodes[number]) + "\n" for number in numbers]
        starts = accumulate(map(len, texts), initial=0)
        head = "".join(
            [f"{number} {start} " for number, start in zip(numbers, starts, strict=False)]
        )
        entries = f"/Type/ObjStm/N {len(numbers)}/First {len(head)}/Filter/FlateDecode"
        return entries, zlib.compress("".join([head, *texts]).encode("latin-1"), 3)


def _stream(number: int, entries: str, data: bytes) -> bytes:
    head = f"{number} 0 obj\n<<{entries}/Length {len(data)}>>\nstream\n".encode("latin-1")
    return head + data + b"\nendstream\nendobj\n"
