"""The GPU recipes, and what is refused before a run."""

import json
import shutil
import sys

import pytest

import qwen
from kopa_env.env.arena import Arena
from kopa_env.support.errors import KopaError
from kopa_env.tasks.sets import load_tasks, save_tasks
from kopa_launch.rollout import model_folders
from kopa_launch.rollout.libraries import missing_extra
from kopa_launch.rollout.task_sets import check_tasks_not_bench
from kopa_launch.training import checks
from kopa_launch.training.recipe import compose

pytestmark = pytest.mark.slow

GPU_RECIPES = ("qwen3.5-4b", "qwen3.5-9b", "qwen3.5-4b-lora")
ACTOR, ROLLOUT, MODEL = (f"actor_rollout_ref.{part}" for part in ("actor", "rollout", "model"))


@pytest.fixture(scope="module", autouse=True)
def needs_the_train_extra():
    if advice := missing_extra("these tests"):
        pytest.skip(advice)


@pytest.fixture(scope="module")
def tokenizer_only(tmp_path_factory, transcripts):
    return qwen.save_model(tmp_path_factory.mktemp("qwen"), transcripts[::4], "qwen3_5_think", weights=False)


@pytest.fixture
def folder(tokenizer_only, tmp_path):
    return shutil.copytree(tokenizer_only, tmp_path / "model")


@pytest.fixture
def check(folder, arena, short_tasks):
    def run(*overrides, recipe="qwen3.5-4b", arena=arena, task_ids=short_tasks):
        sizes = ("data.train_batch_size=4", f"{ACTOR}.ppo_mini_batch_size=4")
        config, options = compose(recipe, (f"{MODEL}.path={folder}", *sizes, *overrides))
        checks.check_config(config, options)
        return checks.check_run(config, options, arena, task_ids)

    return run


@pytest.mark.parametrize(
    ("recipe", "nodes"), [*((recipe, 1) for recipe in GPU_RECIPES), ("qwen3.5-4b", 32), ("qwen3.5-9b", 2)]
)
def test_each_recipe_passes_verls_validation_and_ours(recipe, nodes):
    from verl.utils.config import omega_conf_to_dataclass, validate_config

    config, options = compose(recipe, (f"trainer.nnodes={nodes}",))
    checks.check_config(config, options)
    validate_config(config, use_reference_policy=True, use_critic=False)
    rollout = omega_conf_to_dataclass(config.actor_rollout_ref.rollout)
    assert (rollout.name, rollout.multi_turn.format) == ("vllm", "qwen3_coder")
    assert rollout.max_model_len == config.data.max_prompt_length + config.data.max_response_length
    assert config.actor_rollout_ref.model.path.lower().removeprefix("qwen/") in recipe
    assert config.trainer.n_gpus_per_node == (1 if config.actor_rollout_ref.model.lora_rank else 8)


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        (["data.train_batch_size=48"], "train_batch_size=48 does not divide into updates"),
        (["data.train_batch_size=3"], "train_batch_size=3 does not divide into updates"),
        (["trainer.nnodes=3"], "256 episodes .* do not divide among 24 GPUs"),
        (["trainer.nnodes=0"], "trainer.nnodes must be a whole number"),
        ([f"{ROLLOUT}.n=1"], "must be at least 2"),
        ([f"{ROLLOUT}.tensor_model_parallel_size=3"], "8 GPUs do not divide into servers"),
        ([f"{ACTOR}.fsdp_config.ulysses_sequence_parallel_size=3"], "8 GPUs do not divide into groups"),
        ([f"{ACTOR}.ppo_max_token_len_per_gpu=22527"], "ppo_max_token_len_per_gpu=22527 has no room"),
        (["actor_rollout_ref.ref.log_prob_max_token_len_per_gpu=9"], "ref.log_prob_max_token_len_per_gpu=9"),
        (["data.max_response_length=18433"], "max_model_len=22528 is below the length limits, which add up to 22529"),
        ([f"{ACTOR}.use_dynamic_bsz=false", f"{ACTOR}.ppo_micro_batch_size_per_gpu=5"], "32 episodes do not divide"),
        ([f"{MODEL}.lora_rank=8"], "kopa lora merge"),
        ([f"{ROLLOUT}.calculate_log_probs=false"], "kopa.max_probs_diff compares"),
        (["algorithm.rollout_correction.bypass_mode=true"], "kopa.max_probs_diff compares"),
    ],
)
def test_sizes_that_would_spoil_a_run_are_refused(overrides, message):
    with pytest.raises(KopaError, match=message):
        checks.check_config(*compose("qwen3.5-4b", tuple(overrides)))


def test_a_trl_that_verl_cannot_import_from_is_refused(check, tmp_path, monkeypatch):
    (tmp_path / "site" / "trl").mkdir(parents=True)
    (tmp_path / "site" / "trl" / "__init__.py").touch()
    monkeypatch.delitem(sys.modules, "trl", raising=False)
    monkeypatch.syspath_prepend(tmp_path / "site")
    with pytest.raises(KopaError, match="beside this release of trl"):
        check()


def test_what_verl_refuses_is_refused_here(check):
    with pytest.raises(KopaError, match=r"veRL refuses the recipe: .*loss_agg_mode"):
        check(f"{ACTOR}.loss_agg_mode=sum")


@pytest.mark.parametrize(
    ("figure", "key", "noun"),
    [
        ("longest_prompt", "data.max_prompt_length", "prompts"),
        ("longest_oracle_episode", "data.max_response_length", "oracle episodes"),
        ("longest_oracle_turn", "kopa.loop.max_turn_tokens", "longest turns"),
    ],
)
def test_a_limit_admits_the_longest_and_no_more(check, figure, key, noun):
    longest = check()[figure]
    assert check(f"{key}={longest}")[figure] == longest
    with pytest.raises(KopaError, match=f"{noun} are over {key}={longest - 1}; the longest is {longest} tokens"):
        check(f"{key}={longest - 1}")


def test_injected_faults_do_not_reach_the_oracle(check):
    assert check(arena=Arena(fault_rate=0.9)) == check()


@pytest.mark.parametrize("name", qwen.TEMPLATES)
def test_the_call_format_must_be_the_templates(check, folder, name):
    (folder / "chat_template.jinja").write_text(qwen.template(name))
    right = qwen.TEMPLATES[name]
    assert check(f"{ROLLOUT}.multi_turn.format={right}")["call_format"] == right
    for wrong in {"hermes", "qwen3_coder", "nope"} - {right}:
        with pytest.raises(KopaError, match=f"writes {wrong} calls, and this chat template writes {right}"):
            check(f"{ROLLOUT}.multi_turn.format={wrong}")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{%- if tools %}", "{%- if false %}", "leaves the tools out"),
        ("messages[0].content + '\\n\\n'", "''", "leaves the system message out"),
        ('"arguments": \' }}', '"parameters": \' }}', "a format that the environment does not read"),
        ("<tool_call>", "[CALL]", "a format that the environment does not read"),
        ("in message.tool_calls %}", "in message.tool_calls[:1] %}", "a format that the environment does not read"),
        ("{{- content }}", "", "leaves the tools' replies out"),
        ("<|im_end|>", "<|end|>", "eos_token"),
        ("{{- content }}", "{{- raise_exception('no tools here') }}", "cannot append a tool's reply"),
        ("{%- if tools %}", "{%- if %}", "the chat template fails"),
    ],
)
def test_a_template_that_would_lose_something_is_refused(check, folder, old, new, message):
    (folder / "chat_template.jinja").write_text(qwen.template("qwen3").replace(old, new))
    with pytest.raises(KopaError, match=message):
        check(f"{ROLLOUT}.multi_turn.format=hermes")


def test_a_tokenizer_is_enough_for_a_dry_run_but_not_for_a_run(check, folder):
    assert "the model's weights" in check()["not_checked"]
    (folder / "model.safetensors.index.json").write_text(json.dumps({"weight_map": {"a": "1.safetensors"}}))
    config, _ = compose("qwen3.5-4b", (f"{MODEL}.path={folder}",))
    with pytest.raises(KopaError, match="holds no weights"):
        checks.check_weights(config)
    (folder / "1.safetensors").touch()
    assert "weights" not in check().get("not_checked", "")


def test_a_model_from_the_hub_is_found_in_its_cache_or_the_fetch_is_named(check, folder, tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    with pytest.raises(KopaError, match=r"cannot be checked.* hf download Qwen/Qwen3.5-4B --exclude '\*.safetensors'"):
        check(f"{MODEL}.path=Qwen/Qwen3.5-4B")
    cached = tmp_path / "hub" / "models--Qwen--Qwen3.5-4B"
    shutil.copytree(folder, cached / "snapshots" / "abc")
    (cached / "refs").mkdir()
    (cached / "refs" / "main").write_text("abc")
    assert check(f"{MODEL}.path=Qwen/Qwen3.5-4B")["longest_prompt"] == check()["longest_prompt"]
    with pytest.raises(KopaError, match=r"to fetch them: hf download Qwen/Qwen3.5-4B$"):
        model_folders.check_weights("Qwen/Qwen3.5-4B")


def test_no_shipped_set_but_bench_is_taken_for_it():
    others = [task for name in ("train", "val", "heldout") for task in load_tasks(name)]
    with pytest.raises(KopaError, match=f"145 of these {len(others) + 145} tasks"):
        check_tasks_not_bench([*others, *load_tasks("bench")])


@pytest.mark.parametrize("kept", ["question", "plan", "scenario"])
def test_a_disguised_task_of_bench_is_refused_among_others(check, tmp_path, kept):
    original = load_tasks("bench")[0]
    other_plan = original.plan.model_copy(update={"steps": original.plan.steps * 2})
    disguise = {"question": "다른 질문입니다.", "plan": other_plan, "scenario": "mine"}
    disguise[kept] = original.question.replace(" ", "  ") if kept == "question" else getattr(original, kept)
    tasks = [*load_tasks("val")[:3], original.model_copy(update=disguise | {"id": "mine-1"})]
    with pytest.raises(KopaError, match="1 of these 4 tasks come from them, such as mine-1"):
        check(arena=Arena(tasks), task_ids=[task.id for task in tasks])


def test_a_copy_of_bench_is_refused_by_the_command(kopa, tmp_path):
    save_tasks(load_tasks("bench"), tmp_path / "mine.jsonl")
    result = kopa("train", "--recipe", "cpu", "--tasks", tmp_path / "mine.jsonl", "--out", tmp_path / "run")
    assert (result.exit_code, "are for measuring" in result.stderr) == (1, True)
