"""What has been released, as lines of facts. `make record` writes them, and test_released.py holds the code to them."""

from pathlib import Path

SURFACE = Path(__file__).with_name("surface.txt")
FINGERPRINTS = Path(__file__).with_name("fingerprints.txt")


def recorded(path):
    return set(path.read_text("utf-8").splitlines())


def broken(before, now):
    """A fact may be added but not lost. With `OWNER needs NAME` it is the other way round, unless OWNER is new."""
    demands = {fact for fact in before | now if " needs " in fact}
    lost = [f"no longer: {fact}" for fact in before - now - demands]
    return sorted(lost + [f"now: {fact}" for fact in demands - before if fact.partition(" needs ")[0] in before])
