"""The one interface through which all imagery is read."""

from typing import NamedTuple, Protocol

import numpy as np
import shapely
from numpy.typing import NDArray

from inference.errors import OutsideImageryError
from inference.geo import Window

Rgb = NDArray[np.uint8]
Mask = NDArray[np.bool_]


class Pixels(NamedTuple):
    rgb: Rgb  # (height, width, 3), black where not valid
    valid: Mask  # (height, width), False where there is no imagery


class Source(Protocol):
    """One capture of one source. It may be read from several threads at once."""

    @property
    def footprint(self) -> shapely.Geometry:
        """Lon/lat land outside which there is no imagery. It may have gaps inside too."""

    def m_per_px(self, lat: float) -> float:
        """Ground size of the source's own finest pixels."""

    def read(self, window: Window) -> Pixels:
        """The window, resampled without aliasing. A pixel does not depend on the window it is read in.

        Land with no imagery is marked invalid. A fault that may pass raises ImageryUnavailableError.
        """


def require_imagery(footprint: shapely.Geometry, land: shapely.Geometry) -> None:
    if shapely.intersection(footprint, land).area > 0:
        return
    west, south, east, north = footprint.bounds
    message = f"The box lies outside the imagery, which covers {west:.5f},{south:.5f},{east:.5f},{north:.5f}."
    if footprint.intersects(shapely.transform(land, lambda points: points[:, ::-1])):
        message += " It would fit with latitude and longitude swapped: the order is west, south, east, north."
    raise OutsideImageryError(message)
