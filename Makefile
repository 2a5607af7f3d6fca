PYTHON ?= python3
VENV ?= .venv
HOST ?= 127.0.0.1
PORT ?= 8000

BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --disable-pip-version-check --quiet --constraint requirements.lock
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

.PHONY: run test test-pages site check-site lint model reader browser check-wheel check-git lock

run: $(VENV)/.installed
	@exec $(BIN)/rozjemca serve --host $(HOST) --port $(PORT)

test: $(VENV)/.installed-dev
	$(PYTEST) -m "not browser"

# Without Chromium these are skipped, and pytest's last lines say so and why.
test-pages: $(VENV)/.installed-dev
	$(PYTEST) -m browser

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# One thread, since a sum split between threads may round another way.
model: $(VENV)/.installed-dev
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m training

reader: $(VENV)/.installed-dev
	$(INSTALL) --editable ".[reader]"
	$(BIN)/python -m training.situations

# These two also need Node.js and npm.
site: $(VENV)/.installed-dev
	$(BIN)/python -m standalone site

check-site: $(VENV)/.installed-dev
	ROZJEMCA_REQUIRE_BROWSER=1 $(BIN)/pytest tests/standalone/*_check.py

# For a machine with no Chromium or Chrome on PATH.
browser: $(VENV)/.installed-dev
	$(BIN)/playwright install --with-deps --only-shell chromium

# Each installs the project in a new environment outside the checkout, and uses it there.
check-wheel: $(VENV)/.installed-dev
	rm -rf dist
	$(BIN)/python -m pip wheel --disable-pip-version-check --quiet --no-deps --wheel-dir dist .
	$(BIN)/python -m tests.installation "$(CURDIR)"/dist/*.whl

check-git: $(VENV)/.installed-dev
	$(BIN)/python -m tests.installation "git+file://$(CURDIR)"

# Run after changing a dependency. LOCK_FLAGS=--upgrade moves every version forward.
lock: | $(BIN)/pip
	$(INSTALL) uv
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --quiet \
		--no-annotate --custom-compile-command "make lock" $(LOCK_FLAGS) -o requirements.lock

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Rozjemca needs Python 3.11 or newer. Name one: make PYTHON=python3.12 $(MAKECMDGOALS)")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml requirements.lock | $(BIN)/pip
	@echo "Installing Rozjemca into $(VENV). The first time takes a minute."
	@$(INSTALL) --editable .
	@$(BIN)/python -m compileall -q rozjemca engine corpus service
	@touch $@

$(VENV)/.installed-dev: pyproject.toml requirements.lock | $(BIN)/pip
	$(INSTALL) --editable ".[dev]"
	@$(BIN)/python -m compileall -q rozjemca engine corpus service
	@touch $@ $(VENV)/.installed
