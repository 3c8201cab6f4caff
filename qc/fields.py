import base64
from typing import Any

import shapely
from django.db import models


class LandField(models.BinaryField[shapely.Geometry | None, shapely.Geometry]):
    """A lon/lat shapely geometry kept as WKB, so that neither database needs a spatial extension."""

    def from_db_value(self, value: bytes | None, *_: object) -> shapely.Geometry | None:
        return None if value is None else shapely.from_wkb(bytes(value))

    def get_prep_value(self, value: Any) -> Any:
        return shapely.to_wkb(value) if isinstance(value, shapely.Geometry) else value

    def to_python(self, value: Any) -> Any:
        return shapely.from_wkb(base64.b64decode(value)) if isinstance(value, str) else value

    def value_to_string(self, obj: models.Model) -> Any:
        land = self.value_from_object(obj)
        return None if land is None else base64.b64encode(shapely.to_wkb(land)).decode()
