"""What the agent reads comes from the episode's phrase table, and a reply's fields hold only what its text shows."""

import pickle
import re
from pathlib import Path

import pytest
import yaml

import kopa_env
from kopa_env import Arena, Episode
from kopa_env.episode.config import EnvConfig
from kopa_env.support.phrases import KOREAN, Phrase, Phrases, korean, phrases_in
from kopa_env.tools.local import LOCAL_TOOLS
from kopa_env.tools.registry import ToolRegistry
from kopa_env.tools.replies import join_replies, parse_reply
from kopa_policies import play_scripted, scripted
from toy import Player, make_task

HANGUL = re.compile("[가-힣]")


@pytest.fixture(scope="module")
def foreign(registry, tmp_path_factory):
    """The toy API under a table in which each syllable is a letter."""
    path = tmp_path_factory.mktemp("table") / "xx.yaml"
    path.write_text(HANGUL.sub(lambda found: chr(ord("a") + ord(found[0]) % 26), KOREAN.read_text("utf-8")), "utf-8")
    return ToolRegistry(registry.catalog, registry.backend, Phrases(path))


def test_the_oracle_solves_a_task_under_another_table(registry, foreign):
    episode = play_scripted("oracle", Episode(make_task(registry, "큰손상회"), foreign, EnvConfig(), 0))
    assert episode.reward == 1
    heads = [reply.partition("\n")[0] for turn in episode.turns for reply in turn.replies]
    local = [tool for tool in episode.tools if tool["function"]["name"] in LOCAL_TOOLS]
    assert not HANGUL.search(f"{heads} {local} {episode.closing} {episode.messages[0]}")


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("nothing", {}),
        ("query_results", {"results": "r9"}),
        ("query_results", {"results": "r1", "limit": "many"}),
        ("query_results", {"results": "r1", "select": "cod"}),
        ("evaluate_expression", {"expression": "1/0"}),
    ],
)
def test_errors_are_worded_by_the_table(registry, foreign, name, arguments):
    player = Player(foreign, make_task(registry))
    player.call("find_shop")
    assert not HANGUL.search(player.episode.call(name, arguments))
    assert player.episode.replies[0].error


def test_a_phrase_survives_a_trip_to_another_process(foreign):
    phrase = pickle.loads(pickle.dumps(Phrase("wrong_value", name="a", expected=Phrase("type_integer"))))
    assert HANGUL.search(phrase)
    assert not HANGUL.search(foreign.phrases.word(phrase))


def test_every_key_that_the_code_names_is_in_the_table():
    root = Path(kopa_env.__file__).parent
    paths = [path for path in root.rglob("*.py") if root / "edge" not in path.parents]  # EDGE has tables of its own.
    source = "".join(path.read_text("utf-8") for path in paths)
    named = set(re.findall(r'(?:\bPhrase|\bsay|\bphrases)\(\s*"(\w+)"', source))
    assert len(named) > 50
    assert named - korean().texts.keys() == set()
    assert list(yaml.safe_load(KOREAN.read_text("utf-8"))["tools"]) == list(LOCAL_TOOLS)


@pytest.mark.parametrize("options", [{}, {"observation": "json"}, {"helpers": False, "fault_rate": 0.2}])
def test_the_oracle_is_told_nothing_but_what_the_text_shows(options):
    arena = Arena("bench", **options)
    for task_id in arena.task_ids:
        episode, observation = arena.start(task_id), ""
        act = scripted("oracle", episode)
        while not episode.done:
            observation = join_replies(episode.step(act(observation)))
            assert [parse_reply(reply.text) for reply in episode.replies] == list(episode.replies)


def test_a_services_message_does_not_run_on_into_our_advice():
    say = phrases_in("en")
    for message in ("401 Unauthorized Key", "401 Unauthorized Key."):
        assert say("get_key", message=message, name="K", tool="t").startswith("401 Unauthorized Key. For K,")
    assert say("error", kind="auth", message="Unauthorized Key") == "Error[auth]: Unauthorized Key"
