"""Makes the shim a transparent front for a released CLI, and tells the player what passes.

The shim stays in front, where the bridge can signal it and wait for it. A forked relay starts the
CLI and copies its streams. The relay outlives a killed front, as the CLI's own orphans do.

Events: ("started", (relay pid, CLI pid)), ("chunk", (descriptor, bytes)) with no bytes at a stream's
end, ("signal", number) and ("exited", status). The player answers the last with its `exit` order.
"""

import os
import select
import signal
import stat
import threading
import time
from contextlib import suppress

from shim import FORWARDED, HARNESS_GONE, handle, leave

CANNOT_START = 127
SIGNAL_DELAY_SECONDS = 0.02  # lets the relay notice its own copy of a signal first
SAME_SIGNAL_SECONDS = 0.5
LAUNCHER_POLL_SECONDS = 0.05


def main(worker, executable, argv, env, hear_stdin, hear_terminals):
    signal.pthread_sigmask(signal.SIG_BLOCK, FORWARDED)
    from_front, to_relay = os.pipe()
    from_relay, to_front = os.pipe()
    if os.fork():
        worker.player.close()
        os.close(from_front)
        os.close(to_front)
        stand_in_front(worker, from_relay, to_relay)
    os.close(from_relay)
    os.close(to_relay)
    try:
        Relay(worker, from_front, to_front).run(executable, argv, env, hear_stdin, hear_terminals)
    finally:
        os._exit(0)


def stand_in_front(worker, from_relay, to_relay):
    while True:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, FORWARDED)
        ready = select.select([worker.signals, from_relay], (), (), LAUNCHER_POLL_SECONDS)[0]
        if from_relay in ready:
            leave(int(os.read(from_relay, 16) or -signal.SIGKILL))
        if ready:
            with suppress(BrokenPipeError):
                os.write(to_relay, os.read(worker.signals, 1))
        if worker.launcher not in (os.getpid(), os.getppid()):
            leave(-signal.SIGKILL)


class Relay:
    def __init__(self, worker, from_front, to_front):
        self.worker, self.from_front, self.to_front = worker, from_front, to_front
        self.sending = threading.RLock()
        self.exited, self.announce_exit = os.pipe()
        self.ordered_out = threading.Event()
        self.group_signals = {}
        self.reported_signals = set()
        self.cli = None
        self.front_killed = False

    def run(self, executable, argv, env, hear_stdin, hear_terminals):
        # Copying stdin takes all of it, so the player asks for that only where the CLI would too.
        copies_stdin = hear_stdin and not stat.S_ISCHR(os.fstat(0).st_mode)
        pipes = {n: os.pipe() for n in (1, 2) if hear_terminals or not os.isatty(n)}
        pipes |= {0: os.pipe()} if copies_stdin else {}
        theirs = {n: pipe[bool(n)] for n, pipe in pipes.items()}
        try:
            self.cli = os.posix_spawn(
                executable,
                [executable, *argv],
                env,
                file_actions=[(os.POSIX_SPAWN_DUP2, end, n) for n, end in theirs.items()],
                setsigmask=(),
                setsigdef=(*FORWARDED, signal.SIGPIPE, signal.SIGXFSZ),
            )
        except OSError as error:
            os.write(2, f"cannot start {executable}: {error.strerror}\n".encode())
            os.write(self.to_front, b"%d" % CANNOT_START)
            return
        for end in theirs.values():
            os.close(end)
        self.report("started", (os.getpid(), self.cli))
        drained = {n: threading.Event() for n in pipes if n}
        outputs = [start(self.copy_output, pipes[n][0], n, drained[n]) for n in drained]
        start(self.copy_input, pipes[0][1]) if copies_stdin else start(self.watch_input)
        start(self.pass_signals)
        start(self.follow_player)
        handle(lambda number, _: self.group_signals.update({number: time.monotonic()}))

        status = os.waitstatus_to_exitcode(os.waitpid(self.cli, 0)[1])
        with self.sending:
            self.cli = None
        # One that was sent to the whole group can end the CLI before the front has told us of it.
        for number in self.group_signals.keys() - self.reported_signals:
            self.report("signal", number)
        os.close(self.announce_exit)
        for event in drained.values():
            event.wait()
        if not self.front_killed:
            self.report("exited", status)
            self.ordered_out.wait()
            os.write(self.to_front, b"%d" % status)
        for thread in outputs:
            thread.join()

    def report(self, *event):
        with self.sending, suppress(OSError):
            self.worker.send(*event)

    def signal_cli(self, number):
        with suppress(ProcessLookupError):
            if cli := self.cli:
                os.kill(cli, number)

    def copy_output(self, source, descriptor, drained):
        with suppress(OSError):  # the reader has gone: closing our end lets the CLI find that out
            while True:
                if source not in select.select([source, self.exited], (), ())[0]:
                    drained.set()
                if not self.copy(source, descriptor, descriptor):
                    break
        os.close(source)
        drained.set()

    def copy_input(self, sink):
        with suppress(OSError):
            while select.select([0], (), ()) and self.copy(0, sink, 0):
                pass
        os.close(sink)

    def copy(self, source, sink, descriptor):
        data = os.read(source, 1 << 18)
        self.report("chunk", (descriptor, data))
        rest = memoryview(data)
        while rest:
            try:
                rest = rest[os.write(sink, rest) :]
            except BlockingIOError:
                select.select((), [sink], ())
        return bool(data)

    def watch_input(self):
        """Report the end of a stdin that the CLI has to itself, without reading from it."""
        poll = select.poll()
        poll.register(0, select.POLLHUP | getattr(select, "POLLRDHUP", 0))
        poll.poll()
        self.report("chunk", (0, b""))

    def pass_signals(self):
        while number := os.read(self.from_front, 1):
            with self.sending:
                if self.cli or number[0] not in self.group_signals:
                    self.reported_signals.add(number[0])
                    self.report("signal", number[0])
            time.sleep(SIGNAL_DELAY_SECONDS)
            # What reached the relay too was sent to the whole group, and the CLI has it already.
            if time.monotonic() - self.group_signals.get(number[0], 0) > SAME_SIGNAL_SECONDS:
                self.signal_cli(number[0])
        self.front_killed = True
        self.signal_cli(signal.SIGKILL)

    def follow_player(self):
        with suppress(OSError):
            while self.worker.player.recv(1 << 12):
                self.ordered_out.set()
        self.signal_cli(signal.SIGKILL)
        with suppress(OSError):
            os.write(self.to_front, b"%d" % HARNESS_GONE)
        os._exit(0)


def start(target, *arguments):
    thread = threading.Thread(target=target, args=arguments, daemon=True)
    thread.start()
    return thread
