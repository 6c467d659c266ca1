PYTHON ?= python3
# Python on Windows keeps its programs in Scripts.
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: kit test test-slow test-lowest test-windows fuzz accessibility lint bench pictures clean

# Options go in ARGS, as in: make kit ARGS="--paper letter --set party=5"
kit: .venv/.run
	@$(BIN)/goblinprint setup --quiet
	@$(BIN)/goblinprint build $(ARGS)

test: .venv/.test
	@$(BIN)/goblinprint setup --quiet
	$(BIN)/pytest -n auto --dist loadfile -m "not slow" $(ARGS)

test-slow: .venv/.test
	@$(BIN)/goblinprint setup --quiet
	$(BIN)/pytest -n auto -m slow $(ARGS)

# The quick tests on a Windows Python under Wine. Needs Debian 12 and micromamba.
test-windows:
	tools/windows_python.sh install
	tools/windows_python.sh -m pytest -n auto --dist loadfile -m "not slow" $(ARGS)

# Needs verapdf on PATH.
accessibility: .venv/.run
	$(BIN)/python tools/check_accessibility.py $(ARGS)

# The quick tests again, on the oldest release of each dependency that pyproject.toml allows.
test-lowest: .venv/.lowest
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python build/lowest
	$(BIN)/uv pip install --quiet --python build/lowest --resolution lowest-direct --editable ".[test]"
	build/lowest/bin/pytest -n auto --dist loadfile -m "not slow" $(ARGS)

# Ten minutes for each parser, unless told otherwise: make fuzz SECONDS_EACH=60
SECONDS_EACH ?= 600
fuzz: .venv/.fuzz
	rm -rf build/fuzz/faults
	for parser in dice range formula pasted csv chapter pack; do \
	  $(BIN)/python tools/fuzz/run.py $$parser $(SECONDS_EACH) build/fuzz || exit 1; \
	done
	@! ls build/fuzz/faults | grep -v ^slow-unit

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Groups go in ARGS, as in: make bench ARGS="pregens kit"
bench: .venv/.bench
	$(BIN)/python benchmarks/run.py $(ARGS)

# Needs chromium on PATH.
pictures: .venv/.test
	$(BIN)/python tools/draw_pictures.py
	$(BIN)/python tools/draw_gallery.py
	$(BIN)/python tools/draw_app.py

clean:
	rm -rf .venv build dist

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "goblinprint needs Python 3.11 or newer; name one with: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

# An editable install is not byte-compiled, and some machines forbid Python to keep bytecode.
.venv/.run: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@$(BIN)/python -m compileall -q goblinprint
	@touch $@

# .venv/.test installs the extra called `test`, and so on.
.venv/.%: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@$(BIN)/python -m compileall -q goblinprint
	@touch $@
