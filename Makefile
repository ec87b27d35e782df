PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: play test slow lint check

play: $(VENV)/.play
	@$(BIN)/expedition $(ARGS)

test: $(VENV)/.dev
	$(BIN)/pytest -q -n auto -m "not slow"

slow: $(VENV)/.browser
	$(BIN)/pytest -q -n auto -m slow -rs

lint: $(VENV)/.dev
	$(BIN)/ruff check expedition tests benchmarks tools
	$(BIN)/ruff format --check expedition tests benchmarks tools
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

check: test slow lint

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Expedition needs Python 3.11 or later. Name one: make play PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ $(VENV)/.play

$(VENV)/.browser: $(VENV)/.dev
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev,browser]'
	@touch $@
