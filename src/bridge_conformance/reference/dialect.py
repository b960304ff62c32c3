"""What the three ways of talking to a CLI have in common: the facts they gather about a turn."""

from abc import ABC, abstractmethod

from .envelope import Json
from .process import Process
from .request import Request


class Dialect(ABC):
    """Starts one turn and follows its events. It gathers facts; `turn.py` judges them."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.session: str | None = None
        self.answer = ""
        self.finished = False  # the CLI said that the turn is over, for better or worse
        self.error: str | None = None
        self.transport_error: str | None = None  # why it is retrying, until the model is heard again
        self.tools_worked = 0
        self.tool_failures: list[str] = []
        self.warnings: list[str] = []

    @abstractmethod
    def arguments(self) -> list[str]:
        """The command line. The prompt is never on it, where it could be taken for a flag."""

    def begin(self, process: Process) -> None:
        process.write(self.request.prompt)
        process.hang_up()

    @abstractmethod
    def hear(self, event: Json, process: Process) -> None:
        """Take in one event, and pass over those of unknown types."""

    def hear_stderr(self, text: str) -> None:  # noqa: B027 (optional)
        """Take in stderr, once the turn is over."""

    def approved(self, question: str, process: Process) -> bool:
        approve = self.request.approve
        return approve is not None and approve(question, process.seconds_left)
