"""Puts this run's ids in the place of the recorded ones, so that the caller and the dialect agree."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from bridge_conformance.fakes import wire
from bridge_conformance.fakes.play import json_line

_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_THREAD = re.compile(rf'(?:session[ _]id|thread_id)"?: ?"?({_UUID.pattern})')


class Ids:
    def __init__(self) -> None:
        self._uuids: dict[str, str] = {}
        self._requests: dict[object, object] = {}  # the caller's
        self._questions: dict[object, object] = {}  # the CLI's

    def learn_thread(self, recorded_output: str, thread: str) -> None:
        if found := _THREAD.search(recorded_output):
            self._uuids[found[1]] = thread

    def learn_message(self, recorded: wire.Record, live: wire.Record) -> None:
        self._learn(recorded, live)
        _note(self._requests, recorded, live)

    def learn_output(self, recorded: Sequence[wire.Record], live: Iterable[wire.Record]) -> None:
        """From the replies and questions in both: only their ids can come back from the caller."""
        theirs = defaultdict(list)
        for record in live:
            theirs[wire.kind_of(record)].append(record)
        for record in recorded:
            kind = wire.kind_of(record)
            if theirs[kind] and (kind in (wire.REPLY, "turn/started") or wire.request_id(record) is not None):
                self._learn(record, twin := theirs[kind].pop(0))
                _note(self._questions, record, twin)

    def _learn(self, recorded: object, live: object) -> None:
        if isinstance(recorded, dict) and isinstance(live, dict):
            for key in recorded.keys() & live.keys():
                self._learn(recorded[key], live[key])
        elif _UUID.fullmatch(str(recorded)) and _UUID.fullmatch(str(live)):
            self._uuids[str(recorded)] = str(live)

    def translate(self, text: str) -> str:
        if self._requests or self._questions:
            text = "\n".join(map(self._readdressed, text.split("\n")))
        return _UUID.sub(lambda found: self._uuids.get(found[0], found[0]), text)

    def _readdressed(self, line: str) -> str:
        for record in wire.records_in(line):
            asks = wire.request_id(record) is not None
            places = [
                (record, "id", self._questions if asks else self._requests),
                (record, "request_id", self._questions),
                (wire.mapping(record.get("response")), "request_id", self._requests),
                (wire.mapping(wire.mapping(record.get("params")).get("_meta")), "requestId", self._requests),
            ]
            for holder, key, table in places:
                if isinstance(old := holder.get(key), str | int) and table.get(old, old) != old:
                    holder[key] = table[old]
                    line = json_line(record).rstrip("\n")
        return line


def _note(table: dict[object, object], recorded: wire.Record, live: wire.Record) -> None:
    if (old := wire.request_id(recorded)) is not None and (new := wire.request_id(live)) is not None:
        table[old] = new
