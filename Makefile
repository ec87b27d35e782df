VENV ?= .venv
ifeq ($(OS),Windows_NT)
PYTHON ?= py
BIN := $(VENV)/Scripts
else
PYTHON ?= python3
BIN := $(VENV)/bin
endif
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable
TOUCH := $(BIN)/python -c "import sys, pathlib; [pathlib.Path(f).touch() for f in sys.argv[1:]]"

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
	$(BIN)/mypy --strict --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/lint-imports

check: test slow lint

$(VENV)/pyvenv.cfg:
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'Expedition needs Python 3.11 or later. Name one: make play PYTHON=python3.12')"
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(VENV)/pyvenv.cfg
	$(INSTALL) .
	@$(TOUCH) $@

$(VENV)/.dev: pyproject.toml | $(VENV)/pyvenv.cfg
	$(INSTALL) ".[dev]"
	@$(TOUCH) $@ $(VENV)/.play

$(VENV)/.browser: $(VENV)/.dev
	$(INSTALL) ".[dev,browser]"
	@$(TOUCH) $@
