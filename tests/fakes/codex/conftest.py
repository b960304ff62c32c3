import json
import subprocess
from itertools import count

import pytest


@pytest.fixture
def codex(fake_codex):
    """Runs the fake to its end. The result's `events` are the JSON lines of its stdout."""

    def run(*argv, input="", cwd=None):
        done = subprocess.run(
            [fake_codex.executable, *argv], input=input, cwd=cwd, capture_output=True, text=True, timeout=60
        )
        done.events = [json.loads(line) for line in done.stdout.split("\n") if line.startswith("{")]
        return done

    return run


class Client:
    """Talks to one of the two servers. `replies` answers the server's own requests, in order."""

    def __init__(self, argv):
        self.process = subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.heard, self.replies, self._ids = [], [], count(100)

    def send(self, **message):
        print(json.dumps(message), file=self.process.stdin, flush=True)

    def request(self, method, **params):
        number = next(self._ids)
        self.send(id=number, method=method, params=params)
        return self._until(lambda message: message.get("id") == number)

    def notified(self, method):
        return self._until(lambda message: message.get("method") == method)["params"]

    def _until(self, wanted):
        for message in map(json.loads, self.process.stdout):
            self.heard.append(message)
            if wanted(message):
                return message
            if {"id", "method"} <= message.keys():
                self.send(id=message["id"], result=self.replies.pop(0))
        raise EOFError(f"the server ended with status {self.process.wait()}")


@pytest.fixture
def start_server(fake_codex):
    clients = []

    def start(*argv):
        clients.append(Client([fake_codex.executable, *argv]))
        return clients[-1]

    yield start
    for client in clients:
        with client.process:
            client.process.terminate()
