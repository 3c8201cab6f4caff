from collections.abc import Sequence

from qc.exchange.formats.errors import AmbiguousFileError
from qc.exchange.formats.records import Answers


def chosen_layer(names: Sequence[str], answers: Answers, noun: str) -> str:
    if answers.layer in names:
        return answers.layer
    if len(names) == 1 and not answers.layer:
        return names[0]
    raise AmbiguousFileError(f"Which {noun} should be read: {', '.join(names)}?", "layer", names)
