"""Fuzz one target with atheris: `python tests/fuzz/run.py TARGET FOLDER [libFuzzer flags]`.

An input is a setting, three bytes that may name a stretch to repeat, and the text. Repeating a stretch is what shows a
quadratic regex, which coverage alone never leads to. FOLDER keeps the corpus, and an input that fails.
"""

import sys
import time
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["kopa_env", "kopa_rewards"]):
    from targets import TARGETS

PUMPED_BYTES = 60_000
CPU_SECONDS = 2.0
"""For one input. Instrumented code is several times slower than plain code."""


def main(name, folder, *flags):
    target, corpus = TARGETS[name], Path(folder, name)
    corpus.mkdir(parents=True, exist_ok=True)
    for index, (choice, seed) in enumerate(target.seeds()):
        target.check(choice, seed)  # so that no input is charged for reading specs
        (corpus / f"seed{index}").write_bytes(bytes([choice, 0, 0, 0]) + seed)
    words = corpus.with_suffix(".dict")
    words.write_text(
        "".join('"\\x{}"\n'.format(word.encode().hex(" ").replace(" ", "\\x")) for word in target.words.split())
    )

    def one(data):
        choice, pump, start, length = data[:4].ljust(4, b"\0")
        raw = data[4:]
        if pump == 255:
            start, length = start * len(raw) // 256, length % 24 + 1
            raw = raw[:start] + raw[start : start + length] * (PUMPED_BYTES // length) + raw[start:]
        began = time.process_time()
        target.check(choice, raw)
        assert time.process_time() - began < CPU_SECONDS, f"too slow on {raw[:300]!r}"

    options = [f"-dict={words}", f"-artifact_prefix={corpus}-", "-max_len=600", "-max_total_time=150"]
    atheris.Setup([sys.argv[0], str(corpus), *options, *flags], one)
    atheris.Fuzz()


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[1] not in TARGETS:
        sys.exit(f"usage: run.py {{{','.join(TARGETS)}}} FOLDER [libFuzzer flags]")
    main(*sys.argv[1:])
