"""What a detector finds. This module is light, so that the web process may import it."""

from collections.abc import Iterable
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from inference.geo import Floats
from inference.imagery.source import Mask


class Detections(NamedTuple):
    lon: Floats
    lat: Floats
    confidence: Floats
    is_hint: Mask

    @classmethod
    def joined(cls, parts: Iterable[Self]) -> Self:
        nothing = cls(np.empty(0), np.empty(0), np.empty(0), np.empty(0, bool))
        return cls._make(map(np.concatenate, zip(nothing, *parts, strict=True)))

    def where(self, chosen: Mask | NDArray[np.intp]) -> Self:
        return type(self)(self.lon[chosen], self.lat[chosen], self.confidence[chosen], self.is_hint[chosen])

    @property
    def pins(self) -> Self:
        return self.where(~self.is_hint)
