"""The process that a bridge sees as `codex` or `claude`.

It knows nothing of either CLI: it reports how it was started to the player in the harness, then
does the reading, writing and exiting that the player asks for. It imports only modules written
in C, so that a call costs little more than starting Python.
"""

import _signal
import _socket
import marshal
import posix
import sys
from select import select

FORWARDED = (_signal.SIGINT, _signal.SIGTERM, _signal.SIGHUP)
HARNESS_GONE = 70


def main(cli, address):
    _signal.pthread_sigmask(_signal.SIG_BLOCK, FORWARDED)
    launcher = posix.getpid()
    if cli == "codex":  # npm's codex is a launcher and a worker; one process would hide orphans
        worker = posix.fork()
        if worker:
            supervise(worker)
    try:
        Worker(address, launcher).serve(cli)
    except (ConnectionError, FileNotFoundError):
        posix.write(2, f"fake {cli}: the bridge-conformance run that made it has ended\n".encode())
        posix._exit(HARNESS_GONE)


def supervise(worker):
    def forward(number, _):
        try:  # noqa: SIM105 - contextlib is too slow to import
            posix.kill(worker, number)
        except ProcessLookupError:  # a signal to the whole group has ended it already
            pass

    handle(forward)
    status = posix.waitpid(worker, 0)[1]
    _signal.pthread_sigmask(_signal.SIG_BLOCK, FORWARDED)
    leave(posix.waitstatus_to_exitcode(status))


def handle(handler):
    for number in FORWARDED:
        _signal.signal(number, handler)
    _signal.pthread_sigmask(_signal.SIG_UNBLOCK, FORWARDED)


def leave(status):
    """Exit with a status, or die by a signal if it is negative."""
    if status < 0:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if -status != _signal.SIGKILL:
            _signal.signal(-status, _signal.SIG_DFL)
            _signal.pthread_sigmask(_signal.SIG_UNBLOCK, [-status])
        posix.kill(posix.getpid(), -status)
    posix._exit(status)


def connect(address):
    player = _socket.socket(_socket.AF_UNIX)
    player.connect(address)
    return player


class Worker:
    def __init__(self, address, launcher):
        self.address = address
        self.launcher = launcher
        self.player = connect(address)
        self.signals, self.signal_sink = posix.pipe()
        self.watched = [self.player, self.signals]
        self.writing = None
        self.settling_polls = 1000

    def serve(self, cli):
        handle(self.on_signal)
        stdin = posix.fstat(0)
        pids = sorted({self.launcher, posix.getpid()})
        self.send(cli, sys.argv[1:], posix.environ, posix.getcwd(), pids, stdin[:3], posix.isatty(0))
        while True:
            ready = select(self.watched, (), ())[0]
            if self.signals in ready:
                self.send("signal", posix.read(self.signals, 1)[0])
            elif self.player in ready:
                order, *arguments = marshal.loads(self.receive(int.from_bytes(self.receive(4))))
                getattr(self, order)(*arguments)
            else:
                self.watched.remove(0)
                self.send("stdin", self.read_stdin())

    def send(self, *message):
        frame = marshal.dumps(message)
        self.player.sendall(len(frame).to_bytes(4) + frame)

    def receive(self, size):
        data = b""
        while len(data) < size:
            part = self.player.recv(size - len(data))
            if not part:
                raise ConnectionError
            data += part
        return data

    def on_signal(self, number, _):
        if self.writing and not select((), [self.writing], (), 0)[1]:
            leave(-number)  # stuck on a full pipe, where no order could reach us
        posix.write(self.signal_sink, bytes([number]))

    def read_stdin(self):
        try:
            return posix.read(0, 1 << 18)
        except OSError:
            return b""

    # The player's orders.

    def read(self):
        self.watched.append(0)

    def write(self, descriptor, data):
        self.writing, rest = descriptor, memoryview(data)
        while rest:
            try:
                rest = rest[posix.write(descriptor, rest) :]
            except BlockingIOError:
                select((), [descriptor], ())
            except OSError:
                self.send("broken", descriptor)
                break
        self.writing = None

    def settle(self, descriptor):
        """Wait until the reader has taken what was written, so that the next write is a new chunk."""
        import fcntl
        import stat
        import termios

        is_socket = stat.S_ISSOCK(posix.fstat(descriptor).st_mode)  # what Node gives its children
        unread = termios.TIOCOUTQ if is_socket else termios.FIONREAD
        for _ in range(self.settling_polls):
            select((), (), (), 0.001)
            try:
                if not any(fcntl.ioctl(descriptor, unread, bytes(4))):
                    return
            except OSError:
                return
        self.settling_polls = 0  # this reader waits for our exit, and must not be kept waiting

    def ignore(self, number):
        _signal.signal(number, _signal.SIG_IGN)

    def leave_grandchild(self):
        """Fork a process that holds stdout and stderr open until the case ends."""
        if not posix.fork():
            try:
                handle(_signal.SIG_DFL)
                self.player.close()
                connect(self.address).recv(1)
            finally:
                posix._exit(0)

    def tap(self, *how):
        """Become the front of a released CLI."""
        import tap

        tap.main(self, *how)

    def exit(self, status):
        leave(status)
