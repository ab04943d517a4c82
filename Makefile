# Every target sets up what it needs in .venv, at the versions in constraints.txt.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --constraint constraints.txt

.PHONY: run test quick lint sets

run: .venv/.train
	$(BIN)/kopa run

test: .venv/.train lint
	$(BIN)/pytest -q -n 2 --dist loadfile -m "not trainer"
	$(BIN)/pytest -q -m trainer

quick: lint
	$(BIN)/pytest -q -n 2 --dist loadfile -m "not trainer and not slow"

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Ground the shipped task sets again, after a change to the world, a spec or a scenario.
SETS := kopa_env/tasks/shipped
sets: .venv/.dev
	$(BIN)/kopa tasks build --world-seed 0 --per-scenario 40 --out $(SETS)/train.jsonl
	$(BIN)/kopa tasks build --world-seed 1 --per-scenario 5 --seed 1 --out $(SETS)/val.jsonl
	$(BIN)/kopa tasks build --world-seed 1 --per-scenario 15 --seed 2 --apart-from val --out $(SETS)/heldout.jsonl

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable ".[dev,mcp]"
	touch $@

# torch goes first and by its exact version, so that a CPU build is taken where one is on offer.
.venv/.train: .venv/.dev
	$(INSTALL) torch==2.13.0
	$(INSTALL) --editable ".[train]"
	touch $@
