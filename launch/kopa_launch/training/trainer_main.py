"""`verl.trainer.main_ppo`, which here ends when the command that started it does, even by `kill -9`."""

import os
import runpy
import signal
import threading


def _end_with_the_parent(pipe: int) -> None:
    os.read(pipe, 1)  # The parent writes nothing, so this returns when its end closes.
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    threading.Thread(target=_end_with_the_parent, args=(os.dup(0),), daemon=True).start()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    # A private cluster's workers would run at niceness 15, and crawl beside any other work on the machine.
    os.environ.setdefault("RAY_worker_niceness", "0")
    runpy.run_module("verl.trainer.main_ppo", run_name="__main__", alter_sys=True)
