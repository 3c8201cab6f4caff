class RoofpinError(Exception):
    """A fault in what the user gave or asked for. Its message is shown to them as it is."""


class InvalidBoxError(RoofpinError):
    pass


class OutsideImageryError(RoofpinError):
    pass


class UnreadableImageryError(RoofpinError):
    """The imagery cannot be used as it is set up, so trying again will not help."""


class ImageryUnavailableError(RoofpinError):
    """The imagery could not be fetched just now. Trying again may help."""
