PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: run install test test-windows test-webkit test-dependencies lint generated translations surface playthroughs bench bytecode clean

run: install
	@$(BIN)/gamenight host $(ARGS)

install: $(VENV)/.installed

test: $(VENV)/.installed-for-development node_modules/.installed bytecode
	@command -v chromium chromium-browser google-chrome >/dev/null || $(BIN)/playwright install chromium
	$(BIN)/pytest -n 4 --dist worksteal $(ARGS)

# These need more than `make test` does. The README says what.
test-windows test-webkit test-dependencies: test-%: $(VENV)/.installed-for-development
	CI=true $(BIN)/pytest tests/platforms/test_$*.py $(ARGS)

lint: $(VENV)/.installed-for-development node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	node_modules/.bin/tsc

# Adds what is new in the public surface to tests/released/surface/. It never removes a line.
surface: $(VENV)/.installed-for-development
	$(BIN)/python -m tests.support.surface

# Records the games of tests/released/playthroughs/ again, after a change that is meant.
playthroughs: $(VENV)/.installed-for-development
	$(BIN)/python -m tests.support.playthrough

# Writes the page's types, the clients' tables of methods and docs/refusals.md from the source.
generated: $(VENV)/.installed-for-development
	$(BIN)/python -m tools.generate

# Brings the page's catalogues up to date with its English. ARGS may name a new language.
translations: $(VENV)/.installed-for-development
	$(BIN)/python -m gamenight.web.extraction $(ARGS)

bench: $(VENV)/.installed-for-benchmarks bytecode
	$(BIN)/python -m bench $(ARGS)

# Where PYTHONDONTWRITEBYTECODE is set, every process that a test starts would compile the source again.
bytecode: | $(BIN)/pip
	@$(BIN)/python -m compileall -q src

clean:
	rm -rf $(VENV) build dist node_modules src/*.egg-info

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Gamenight needs Python 3.11 or later. Name one with PYTHON=.")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: setup.cfg pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.installed-for-development: setup.cfg pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[test,lint]'
	@touch $@ $(VENV)/.installed

$(VENV)/.installed-for-benchmarks: $(VENV)/.installed-for-development
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[bench]'
	@touch $@

node_modules/.installed: package.json
	npm install --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@
