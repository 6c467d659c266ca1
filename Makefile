PYTHON ?= python3
BIN := .venv/bin

.PHONY: kit test test-all accessibility lint clean

# Options go in ARGS, as in: make kit ARGS="--paper letter --set party=5"
kit: .venv/.run
	@$(BIN)/goblinprint build $(ARGS)

test: .venv/.test
	@$(BIN)/python -m goblinprint.render.pango
	$(BIN)/pytest -n auto --dist loadfile -m "not slow" $(ARGS)

test-all: .venv/.test
	@$(BIN)/python -m goblinprint.render.pango
	$(BIN)/pytest -n auto --dist loadfile $(ARGS)

# Needs verapdf on PATH.
accessibility: .venv/.run
	$(BIN)/python tools/check_accessibility.py $(ARGS)

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

clean:
	rm -rf .venv build dist

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "goblinprint needs Python 3.11 or newer; name one with: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

# .venv/.test installs the extra called `test`, and so on.
.venv/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@
