"""A veRL plugin for test_trainer.py: outages in the first step, and an exception in the second."""

from kopa_env.episode.episode import Episode
from kopa_launch.training.agent_loop import EpisodeLoop

_run, _play = EpisodeLoop.run, EpisodeLoop._play


async def run(self, sampling_params, **row):
    task, member = int(row["index"]), row["session_id"]
    # Task 0 loses one episode for good, task 1 all but one, and one episode of task 2 succeeds on its second try.
    self.outages = {0: 99 * (member == 0), 1: 99 * (member > 0), 2: int(member == 0)}.get(task, 0)
    self.broken = row["global_steps"] == 2 and (task, member) == (3, 0)
    return await _run(self, sampling_params, **row)


async def play(self, episode: Episode, sampling_params):
    if self.broken:
        raise LookupError("planted")
    if self.outages:
        self.outages -= 1
        episode.truncate("outage")
    return await _play(self, episode, sampling_params)


EpisodeLoop.run, EpisodeLoop._play = run, play
