# Every target sets up what it needs in .venv, at the versions in constraints.txt.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --constraint constraints.txt $(INSTALL_FLAGS)
# The tests start hundreds of processes, and each would compile whatever no earlier one had been allowed to keep.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test suite quick lint contract adapters installed downloads record bench hard ladder sets graph

run: .venv/.train
	-$(BIN)/hf download --quiet ibm-granite/granite-4.0-350m
	$(BIN)/kopa run

# Whole files go to each worker, in the order that tests/conftest.py gives them.
PYTEST := $(BIN)/pytest -q -n 2 --dist loadfile --no-loadscope-reorder

test: lint suite

suite: .venv/.train
	$(PYTEST) --durations 25

quick: lint
	$(PYTEST) -m "not trainer and not slow"

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Our recipes and commands against vLLM's real server, over a scripted engine core. Linux only.
VLLM := .tools/vllm
contract: .venv/.train $(VLLM)/.installed
	$(VLLM)/bin/python -m pytest -q --disable-warnings tests/contract

# The adapters against the real frameworks, installed from a wheel. The pins of verifiers admit neither Inspect nor
# OpenEnv, so there are two environments. `make suite` runs the TRL tests too, on the release that veRL needs.
FRAMEWORKS := verifiers-trl inspect-openenv
ADAPTERS := $(FRAMEWORKS:%=adapters-%)
.PHONY: $(ADAPTERS) wheel
adapters: $(ADAPTERS)

# With no index, pip fails unless the pinned packages satisfy the extras.
comma := ,
$(ADAPTERS): adapters-%: .venv/.train .tools/%/.installed wheel
	$(BIN)/pip --python .tools/$*/bin/python install --quiet --no-deps --no-compile --force-reinstall .tools/wheel/*.whl
	$(BIN)/pip --python .tools/$*/bin/python install --quiet --no-index --dry-run "kopa[$(subst -,$(comma),$*)]"
	.tools/$*/bin/python -P -m pytest -q --disable-warnings $(patsubst %,tests/adapters/test_%.py,$(subst -, ,$*))

wheel: .venv/.dev
	$(BIN)/hatchling build --clean --target wheel --directory .tools/wheel

# Install the core from a wheel and from a git URL, in a temporary folder, and use it there.
installed:
	$(PYTHON) .ci/installed.py

# Pin today's public names, and KOPA-v0's tasks, worlds and rewards, in tests/released. Lists what that breaks.
record: .venv/.dev
	PYTHONPATH=tests $(BIN)/python -m released

SETS := kopa_env/tasks/shipped

# Ground the benchmarks again, after a change to the world, a spec or a scenario.
bench: .venv/.dev
	$(BIN)/kopa tasks build --scenarios bench --world-seed 1 --apart-from train --out $(SETS)/bench.jsonl

hard: .venv/.dev
	$(BIN)/kopa tasks build --scenarios hard --world-seed 1 --apart-from train --workers 2 --out $(SETS)/hard.jsonl

ladder: .venv/.dev
	$(BIN)/kopa tasks build --scenarios ladder --per-scenario 5 --workers 2 --out $(SETS)/ladder.zip
	$(BIN)/kopa tasks build --scenarios ladder --scenarios ladder-unseen --world-seed 1 --per-scenario 2 --workers 2 \
		--apart-from ladder --out $(SETS)/ladder-test.zip

# Ground the other sets again, after a change to the world, a spec or one of their scenarios. `make bench hard` must follow.
BUILD := $(BIN)/kopa tasks build --workers 2
NEW := $(BUILD) --world-seed 1 --apart-from train
sets: .venv/.dev
	$(BUILD) --scenarios train --also-world 2 --also-world 3 --also-world 4 --per-scenario 44 --count 20000 \
		--search 0.3 --withhold seoul --withhold opendart --withhold krx --out $(SETS)/train.zip
	$(NEW) --scenarios val --per-scenario 8 --count 200 --search 0.3 --out $(SETS)/val.jsonl
	$(NEW) --scenarios train --per-scenario 1 --tag-against train --out .venv/heldout-1.jsonl
	$(NEW) --scenarios val --scenarios heldout --seed 1 --per-scenario 8 --apart-from val --tag-against train \
		--out .venv/heldout-2.jsonl
	cat .venv/heldout-[12].jsonl > $(SETS)/heldout.jsonl

# Learn the graph that `kopa edge tasks` samples from by default, and keep the part that it reads.
graph: .venv/.dev
	$(BIN)/python .ci/graph.py

# All that the tests need from the package registries.
downloads: .venv/.train $(VLLM)/.installed $(FRAMEWORKS:%=.tools/%/.installed) .tools/llama/bin/llama-server

# A real OpenAI-compatible server, for the endpoint policy's tests.
.tools/llama/bin/llama-server:
ifeq ($(shell command -v micromamba),)
	@echo "micromamba is not installed, so llama.cpp is not either, and its tests will be skipped." >&2
else
	micromamba create --yes --quiet --prefix "$(CURDIR)/.tools/llama" --override-channels --channel conda-forge \
		'llama.cpp=9222=cpu*'
endif

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable ".[dev,mcp]"
	touch $@

# torch goes first and by its exact version, so that a CPU build is taken where one is on offer.
.venv/.train: .venv/.dev
	$(INSTALL) torch==2.13.0
	$(INSTALL) --editable ".[train,embed]"
	touch $@

# It sees .venv's packages behind its own.
SITE := import sysconfig; print(sysconfig.get_path("purelib"))
$(VLLM)/.installed: .ci/vllm-requirements.txt | $(BIN)/pip
	$(BIN)/python -m venv --clear --without-pip $(VLLM)
	$(BIN)/pip --python $(VLLM)/bin/python install --quiet --no-deps --no-compile --requirement $<
	echo "import site; site.addsitedir('$$($(BIN)/python -c '$(SITE)')')" > "$$($(VLLM)/bin/python -c '$(SITE)')/venv.pth"
	touch $@

# These see .venv's packages too, but not its .pth files, one of which leads to the checkout.
.tools/%/.installed: .ci/%-requirements.txt | $(BIN)/pip
	$(BIN)/python -m venv --clear --without-pip $(@D)
	$(BIN)/pip --python $(@D)/bin/python install --quiet --no-deps --no-compile --requirement $<
	$(BIN)/python -c '$(SITE)' > "$$($(@D)/bin/python -c '$(SITE)')/venv.pth"
	touch $@
