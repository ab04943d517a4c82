"""Reads an offline W&B run, for which W&B's Python package has no reader. The file is a LevelDB log of protobufs."""

import json
import struct

BLOCK, HEADER = 32768, 7
WHOLE, LAST = 1, 4


def records(path):
    from wandb.proto.wandb_internal_pb2 import Record

    data, at, pieces = path.read_bytes(), HEADER, []
    while at + HEADER <= len(data):
        if (left := BLOCK - at % BLOCK) < HEADER:
            at += left
            continue
        _, length, kind = struct.unpack_from("<IHB", data, at)
        pieces.append(data[at + HEADER : at + HEADER + length])
        at += HEADER + length
        if kind in (WHOLE, LAST):
            yield Record.FromString(b"".join(pieces))
            pieces = []


def history(path):
    """What was logged at each step."""
    rows = (record.history.item for record in records(path) if record.HasField("history"))
    return [{item.key or ".".join(item.nested_key): json.loads(item.value_json) for item in row} for row in rows]
