from inference.errors import RoofpinError


class InvalidRoofDataError(RoofpinError):
    """Sequences, labels or captures that cannot be used as they are."""
