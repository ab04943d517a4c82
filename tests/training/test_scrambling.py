import json
import random

from kopa_env import Arena
from kopa_launch.rollout.transcripts import oracle_transcript
from kopa_launch.training.cpu.scrambling import Scrambler


def test_a_scrambled_transcript_has_new_values_that_still_follow_from_what_came_before():
    arena = Arena("ladder")
    tasks = [task for task in arena.tasks if task.scenario == "land-price-total"]
    task = tasks[1]
    true = oracle_transcript(arena, task.id, 0)
    scrambled = Scrambler(tasks, random.Random(0))(true, task)

    def parts(transcript):
        _, question, _, _, call, *_, reply, answer = transcript["messages"]
        return question["content"], call["tool_calls"][0]["function"]["arguments"], reply["content"], answer["content"]

    (_, true_args, _, true_answer), (question, args, reply, answer) = parts(true), parts(scrambled)
    assert args["SIGUNGU_NM"] in question
    assert true_args["SIGUNGU_NM"] not in json.dumps(scrambled["messages"], ensure_ascii=False)
    assert f"{args['YEAR']}년" in question
    assert (args["KEY"], args["YEAR"] == true_args["YEAR"]) == (true_args["KEY"], False)
    assert true_answer != answer == f"\\boxed{{{reply.rpartition('=')[2]}원}}"
