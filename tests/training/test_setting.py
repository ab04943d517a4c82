import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from kopa_env.env.arena import Arena
from kopa_launch.rollout.arenas import ArenaConfig, start_episode


def test_episodes_start_one_at_a_time_on_one_arena(short_tasks, monkeypatch):
    together, start, overlaps = threading.Barrier(2, timeout=0.3), Arena.start, []

    def watched(*args):
        with suppress(threading.BrokenBarrierError):
            overlaps.append(together.wait())
        return start(*args)

    monkeypatch.setattr(Arena, "start", watched)
    setting = ArenaConfig(reward="shaped").model_dump_json()
    with ThreadPoolExecutor(4) as threads:
        episodes = list(threads.map(lambda task_id: start_episode(setting, task_id, 0), short_tasks))
    assert overlaps == []
    assert [episode.task.id for episode in episodes] == short_tasks
    assert len({id(episode.registry.catalog) for episode in episodes}) == 1


def test_paths_are_anchored_and_names_are_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    assert ArenaConfig(tasks="val", backend="live").anchored() == ArenaConfig(tasks="val", backend="live")
    assert ArenaConfig(tasks="t.jsonl", backend="mirror:~/a:b.db", specs=("s.yaml",)).anchored() == ArenaConfig(
        tasks=f"{tmp_path}/t.jsonl", backend=f"mirror:{tmp_path}/home/a:b.db", specs=(f"{tmp_path}/s.yaml",)
    )


def test_in_a_ray_job_the_files_that_came_with_it_stay_relative(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    setting = ArenaConfig(tasks="./train", backend="mirror:/data/m.db", specs=(f"{tmp_path}/inputs/s.yaml",))
    monkeypatch.setenv("RAY_JOB_CONFIG_JSON_ENV_VAR", '{"runtime_env": {"working_dir": "gcs://job.zip"}}')
    assert setting.anchored().files() == ["./train", "./inputs/s.yaml", "/data/m.db"]
    monkeypatch.setenv("RAY_JOB_CONFIG_JSON_ENV_VAR", '{"runtime_env": {}}')
    assert setting.anchored().files() == [f"{tmp_path}/train", f"{tmp_path}/inputs/s.yaml", "/data/m.db"]
