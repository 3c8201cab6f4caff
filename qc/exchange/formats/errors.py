from collections.abc import Sequence
from typing import Literal

from inference.errors import RoofpinError

Topic = Literal["crs", "order", "columns", "encoding", "layer", "date_column"]


class PinFileError(RoofpinError):
    pass


class NoPinsError(PinFileError):
    pass


class AmbiguousFileError(PinFileError):
    """The file can be read in more than one way. `Answers` says which is meant."""

    def __init__(self, question: str, topic: Topic, choices: Sequence[str] = ()) -> None:
        super().__init__(question)
        self.text = question
        self.topic = topic
        self.choices = list(choices)


class BadRowError(PinFileError):
    """One row cannot be used. It is skipped, with this message as the reason."""
