"""The CPU time of `kopa eval --policy transformers`, greedy and without loading, on the shortest tasks of `val`.

Two checkouts that print the same digest wrote the same episodes, word for word.
"""

import hashlib
import time

import click

from kopa_env import Arena
from kopa_launch.rollout.task_sets import shortest_tasks
from kopa_policies.chat import Conversation, Sampling
from kopa_policies.transformers import LocalModel


@click.command(help=__doc__)
@click.option("--model", required=True)
@click.option("--episodes", default=4, show_default=True)
def main(model: str, episodes: int) -> None:
    arena, policy = Arena("val", distractors=0), LocalModel(model, Sampling(temperature=0, max_tokens=256), "cpu")
    conversations = [Conversation(arena.start(task_id), 0) for task_id in shortest_tasks(arena, episodes)]
    started = time.process_time()
    while going := [each for each in conversations if not each.episode.done]:
        for conversation, reply in zip(going, policy.complete([each.chat() for each in going]), strict=True):
            conversation.hear(reply)
    seconds = (time.process_time() - started) / len(conversations)
    turns = [turn.action for each in conversations for turn in each.episode.turns]
    digest = hashlib.sha256(repr(turns).encode()).hexdigest()[:12]
    click.echo(f"{seconds:.1f} CPU seconds an episode, over {len(turns)} turns whose digest is {digest}")


if __name__ == "__main__":
    main()
