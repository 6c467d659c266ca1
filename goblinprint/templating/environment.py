"""Jinja, sandboxed and strict, with its errors placed at the template's own line."""

import marshal
import re
import traceback
from collections.abc import Callable, Iterator, Mapping, Sized
from contextlib import contextmanager
from fractions import Fraction
from math import log10
from pathlib import PurePath
from types import ModuleType
from typing import Any

from jinja2 import (
    BaseLoader,
    Environment,
    StrictUndefined,
    TemplateSyntaxError,
    nodes,
    pass_context,
)
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, Macro
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from goblinprint import bundle, cache, limits
from goblinprint.assets.fonts import css_text
from goblinprint.assets.search_path import Assets
from goblinprint.diagnostics import Source, Span, at_span, error
from goblinprint.formula.functions import PLAIN, percent
from goblinprint.formula.given import dump_given
from goblinprint.formula.slugs import slug
from goblinprint.formula.values import Prose, Record, show
from goblinprint.markdown.inline import block_html, inline_html, unmarked
from goblinprint.markdown.lines import lined_html
from goblinprint.model.base import Part

LONGEST_HTML = 10_000_000
_DIGITS = 18
_EMBEDDED = re.compile(r";base64,[\w+/=]+")
_FURTHER = "^"
"""Each of these before a template's name passes over one file of that name on the search path."""
# Paths have methods that read files, and the rest lead to them.
_WAYS_OUT = (PurePath, Part, ModuleType, type, Source)


def written_length(html: str) -> int:
    """Return the length of HTML, without the pictures that are embedded in it."""
    return len(html) - sum(found.end() - found.start() for found in _EMBEDDED.finditer(html))


def _as_in_formulas(value: Any) -> Any:
    """Turn Jinja's lists and floats into the tuples and fractions that formulas use."""
    if isinstance(value, list):
        return tuple(map(_as_in_formulas, value))
    return Fraction(str(value)) if isinstance(value, float) else value


def _for_templates(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *values: function(*map(_as_in_formulas, values))


# Asking for the context stops Jinja from printing constants its own way, at compile time.
@pass_context
def _printed(_context: Context, value: Any) -> Any:
    if isinstance(value, Prose | Record | tuple | list | Fraction | bool):
        return inline_html(show(_as_in_formulas(value)))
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


class _CompiledTemplates(BytecodeCache):
    """Each template is compiled once in a process. Bundled ones are kept on disk as well."""

    def __init__(self) -> None:
        self._code: dict[str, tuple[str, Any]] = {}

    def get_bucket(
        self, environment: Environment, name: str, filename: str | None, source: str
    ) -> Bucket:
        bucket = super().get_bucket(environment, name, filename, source)
        if bucket.code is None and bundle.holds(filename):
            compiled = cache.remembered_bytes(
                lambda: marshal.dumps(environment.compile(source, name, filename)),
                *("template", name, filename, bucket.checksum),
            )
            bucket.code = marshal.loads(compiled)
            self.dump_bytecode(bucket)
        return bucket

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._code.get(bucket.key, ("", None))
        bucket.code = code if checksum == bucket.checksum else None

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.checksum, bucket.code


_COMPILED = _CompiledTemplates()


def _too_large(operator: str, left: Any, right: Any) -> bool:
    """Tell whether a product or power would be huge, without working it out."""
    if operator == "**":
        exact = isinstance(left, int | Fraction) and isinstance(right, int | Fraction)
        return exact and abs(right) * log10(max(abs(left.numerator), left.denominator)) > _DIGITS
    sized, times = (right, left) if isinstance(left, int) else (left, right)
    return isinstance(sized, Sized) and isinstance(times, int) and len(sized) * times > LONGEST_HTML


class _HelperCalls(CodeGenerator):
    """Compiles a call such as `fit_size(…)` as `(fit_size | or_helper("fit_size"))(…)`.

    A pack may have a value with a helper's name, even one that was written before the helper was.
    The name then gives the pack's value, and a call of it must still reach the helper.
    """

    environment: "Templates"

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        for call in [*node.find_all(nodes.Call)]:
            # In `arrange.sheets(…)`, the name is one step further down.
            parent = call.node if isinstance(call.node, nodes.Getattr) else call
            if (
                isinstance(name := parent.node, nodes.Name)
                and name.name in self.environment.helpers
            ):
                arguments = [nodes.Const(name.name)]
                parent.node = nodes.Filter(name, "or_helper", arguments, [], None, None)
        node.set_environment(self.environment)
        super().visit_Template(node, frame)


class Templates(SandboxedEnvironment):
    code_generator_class = _HelperCalls
    intercepted_binops = frozenset({"*", "**"})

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
        self.globals.update({name: _for_templates(function) for name, function in PLAIN.items()})
        self.helpers: dict[str, Any] = {}
        """Functions that are found only when called, so a pack may use their names for values."""
        self.filters.update(
            or_helper=self._or_helper,
            percent=_for_templates(percent),
            slug=slug,
            slot_given=dump_given,
            css=lambda text: Markup(css_text(unmarked(show(text)))),
            blocks=lambda text, language="": block_html(show(text), language),
            lined=lambda text, lead="": lined_html(show(text), lead),
            plain=lambda text: unmarked(show(text)),
        )

    def _or_helper(self, found: Any, name: str) -> Any:
        """Return the helper of this name, unless the template has a macro that replaces it."""
        return found if isinstance(found, Macro) else self.helpers[name]

    def join_path(self, template: str, parent: str) -> str:
        """A template that extends its own name gets the next one along the search path."""
        return _FURTHER + parent if template == parent.lstrip(_FURTHER) else template

    def getattr(self, obj: Any, attribute: str) -> Any:
        # `lists.items` is the list of that name, not the dictionary's method.
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return not isinstance(obj, _WAYS_OUT) and super().is_safe_attribute(obj, attr, value)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if _too_large(operator, left, right):
            raise OverflowError(f"the result of {operator} is far too large")
        return super().call_binop(context, operator, left, right)

    def render(self, name: str, variables: Mapping[str, Any]) -> Markup:
        trusted = self._loader.assets.pack.bundled
        with limits.bounded(f'the template "{name}"', trusted=trusted), self.placing_errors():
            html = self.get_template(name).render(variables)
            if len(html) > LONGEST_HTML and written_length(html) > LONGEST_HTML:
                message = f'the template "{name}" makes over {LONGEST_HTML:,} characters'
                raise error(message, hint=limits.HINT)
            return Markup(html)

    @contextmanager
    def placing_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as failure:  # A template can raise anything; each is its author's to mend.
            at = self._place(failure)
            if hasattr(failure, "problems"):
                with at_span(at):
                    raise
            if at is None:
                raise
            message = getattr(failure, "message", None) or str(failure) or type(failure).__name__
            if isinstance(failure, MemoryError):
                message = "it needs too much memory"
            if isinstance(failure, RecursionError):
                message = "it includes or calls itself without end"
            raise error(f"this template fails: {message}", at) from None

    def _place(self, failure: Exception) -> Span | None:
        sources = self._loader.sources
        if isinstance(failure, TemplateSyntaxError) and failure.filename in sources:
            return Span(sources[failure.filename], failure.lineno)
        frames = [f for f in traceback.extract_tb(failure.__traceback__) if f.filename in sources]
        # The user's own template is more use than the bundled macro that it called.
        own = [f for f in frames if not bundle.holds(f.filename)] or frames
        return Span(sources[own[-1].filename], own[-1].lineno or 0) if own else None
