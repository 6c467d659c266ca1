"""Jinja, sandboxed and strict, with its errors placed at the template's own line."""

import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, TemplateSyntaxError
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from goblinprint.diagnostics import Place, Source, error, placed
from goblinprint.formula.functions import PLAIN, percent
from goblinprint.formula.values import Prose, Record, show
from goblinprint.render.assets import Assets
from goblinprint.render.markup import block_html, inline_html, slug, unmarked

_FURTHER = "^"


def _printed(value: Any) -> Any:
    if isinstance(value, Prose | Record | tuple | Fraction | bool):
        return inline_html(show(value))
    return value


class _Loader(BaseLoader):
    def __init__(self, assets: Assets) -> None:
        self.assets = assets
        self.sources: dict[str, Source] = {}

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        name = template.lstrip(_FURTHER) if template.startswith(_FURTHER) else template
        source = self.assets.source(name, len(template) - len(name))
        self.sources[source.name] = source
        return source.text, source.name, lambda: True


class _Compiled(BytecodeCache):
    """Each template is compiled once in a process, however many kits it serves."""

    def __init__(self) -> None:
        self._code: dict[str, tuple[str, Any]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._code.get(bucket.key, ("", None))
        bucket.code = code if checksum == bucket.checksum else None

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.checksum, bucket.code


_COMPILED = _Compiled()


class Templates(SandboxedEnvironment):
    def __init__(self, assets: Assets) -> None:
        self._loader = _Loader(assets)
        super().__init__(
            loader=self._loader,
            bytecode_cache=_COMPILED,
            autoescape=True,
            undefined=StrictUndefined,
            finalize=_printed,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        # Templates never roll.
        del self.filters["random"], self.globals["lipsum"]
        self.globals.update(PLAIN)
        self.filters.update(
            percent=percent,
            slug=slug,
            blocks=lambda text: block_html(show(text)),
            plain=lambda text: unmarked(show(text)),
        )

    def join_path(self, template: str, parent: str) -> str:
        """A template that extends its own name gets the next one along the search path."""
        return _FURTHER + parent if template == parent.lstrip(_FURTHER) else template

    def getattr(self, obj: Any, attribute: str) -> Any:
        # `lists.items` is the list of that name, not the dictionary's method.
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def render(self, name: str, variables: Mapping[str, Any]) -> Markup:
        with self.placing_errors():
            return Markup(self.get_template(name).render(variables))

    @contextmanager
    def placing_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as failure:  # A template can raise anything; each is its author's to mend.
            at = self._place(failure)
            if hasattr(failure, "problems"):
                with placed(at):
                    raise
            if at is None:
                raise
            message = getattr(failure, "message", None) or str(failure) or type(failure).__name__
            if isinstance(failure, RecursionError):
                message = "it includes or calls itself without end"
            raise error(f"this template fails: {message}", at) from None

    def _place(self, failure: Exception) -> Place | None:
        sources = self._loader.sources
        if isinstance(failure, TemplateSyntaxError) and failure.filename in sources:
            return Place(sources[failure.filename], failure.lineno)
        frames = [f for f in traceback.extract_tb(failure.__traceback__) if f.filename in sources]
        # The user's own template is more use than the bundled macro that it called.
        bundled = self._loader.assets.pack.folders[-1]
        own = [f for f in frames if not _inside(f.filename, bundled)] or frames
        return Place(sources[own[-1].filename], own[-1].lineno or 0) if own else None


def _inside(name: str, folder: Path) -> bool:
    return Path(name).resolve().is_relative_to(folder.resolve())
