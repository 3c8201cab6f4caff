"""Counts a cell's buildings, and what its corrections say about the model."""

from collections import Counter, defaultdict
from collections.abc import Collection

from inference.geo import metres_between
from qc.review.models import Origin, Pin, PinKind

# A draft that was dragged further than this was not on the roof that it marks now.
SAME_ROOF_M = 5


def tallies(cell_ids: Collection[int]) -> defaultdict[int, Counter[str]]:
    """For each cell, the counts that a Verdict carries."""
    counts: defaultdict[int, Counter[str]] = defaultdict(Counter)
    pins = Pin.objects.filter(cell__in=cell_ids).values_list(
        "cell_id", "origin", "kind", "deleted", "lon", "lat", "origin_lon", "origin_lat"
    )
    for cell_id, origin, kind, deleted, *ends in pins:
        tally = counts[cell_id]
        if not deleted:
            tally["houses" if kind == PinKind.HOUSE else "others"] += 1
        if origin == Origin.DRAFTED and not deleted and metres_between(*ends) <= SAME_ROOF_M:
            tally["found"] += 1
        elif origin != Origin.IMPORTED:
            tally["false"] += origin == Origin.DRAFTED
            tally["missed"] += not deleted
    return counts
