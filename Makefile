PYTHON ?= python3
HOST = 127.0.0.1
PORT = 8000

BIN = .venv/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

# The tests start Python hundreds of times, and each start would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-unit test-postgres test-browser test-layout test-faults check lint format constraints

run: .venv/installed
	@exec $(BIN)/omi serve --host $(HOST) --port $(PORT)

test: test-unit test-layout test-browser test-faults

# With --jobs 2, one suite has the cores while another waits for its servers. The longest go first.
check: test-faults test-unit test-browser test-layout test-postgres lint

# The bots are compiled first, or each process would compile them.
test-unit: .venv/installed-dev
	$(BIN)/python -c 'import tests.settings, games.bots.expert, games.bots.solver'
	$(BIN)/pytest --numprocesses 2

test-postgres: .venv/installed-dev
	$(BIN)/python -m tests.on_postgres --numprocesses 2

# Apart, because a server that can search spends its idle time on the coming week's studies.
test-browser: .venv/installed-dev
	$(BIN)/pytest tests/browser -m "not search" --numprocesses 2
	$(BIN)/pytest tests/browser -m search

test-layout: .venv/installed-dev
	$(BIN)/pytest tests/layout

test-faults: .venv/installed-dev
	$(BIN)/pytest tests/faults --numprocesses 2 --dist loadfile

lint: export OMI_DATA_DIR = $(CURDIR)/.test-cache
lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/omi makemigrations --check --dry-run

format: .venv/installed-dev
	$(BIN)/ruff check --fix
	$(BIN)/ruff format

# Pins the newest versions that pyproject.toml allows.
constraints:
	$(PYTHON) -m venv --clear .venv/fresh
	.venv/fresh/bin/python -m pip install --quiet --editable '.[dev]'
	.venv/fresh/bin/python -m pip freeze --exclude-editable > constraints.txt
	rm -r .venv/fresh

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Omi needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Omi into .venv. The first time, this takes a minute."
	@$(INSTALL) --editable .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Omi and its test tools into .venv."
	@$(INSTALL) --no-compile --editable '.[dev]'
	@touch $@ .venv/installed
