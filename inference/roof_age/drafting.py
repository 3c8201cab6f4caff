"""Drafts the years of many roofs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import torch

from inference.geo import Floats, Window
from inference.imagery.captures import Capture
from inference.roof_age.models import AgeModel
from inference.roof_age.reading import Indices, strips_in, windows_around
from inference.roof_age.results import RoofYear
from inference.roof_age.sequences import Building
from inference.roof_age.strips import Strip
from inference.runtime import core_count

STRIPS_AT_ONCE = 16

# Told how many more roofs are done. It may raise, to stop.
OnRoofs = Callable[[int], object]


def draft_roof_years(
    model: AgeModel,
    captures: Sequence[Capture],
    lon: Floats,
    lat: Floats,
    on_roofs: OnRoofs = lambda count: None,
) -> list[RoofYear]:
    """One result for each pin, in their order. A pin with no imagery gets "cannot tell"."""
    reads = list(windows_around(lon, lat))

    def strips(window: Window, pins: Indices) -> Iterator[Strip]:
        return strips_in(window, captures, lon[pins], lat[pins])

    years = _judged(model, (strips(*read) for read in reads), on_roofs)
    by_pin = dict(zip((pin for _, pins in reads for pin in pins.tolist()), years, strict=True))
    return [by_pin[pin] for pin in range(len(lon))]


def draft_buildings(
    model: AgeModel, buildings: Sequence[Building], on_roofs: OnRoofs = lambda count: None
) -> list[RoofYear]:
    starts = range(0, len(buildings), STRIPS_AT_ONCE)
    return _judged(
        model, (map(Building.strip, buildings[at : at + STRIPS_AT_ONCE]) for at in starts), on_roofs
    )


def _judged(model: AgeModel, groups: Iterable[Iterator[Strip]], on_roofs: OnRoofs) -> list[RoofYear]:
    """Each core reads and judges a group of its own, a few strips at a time."""

    def judge(strips: Iterator[Strip]) -> list[RoofYear]:
        years = []
        while batch := list(islice(strips, STRIPS_AT_ONCE)):
            years += model.judge(batch)
        return years

    years: list[RoofYear] = []
    threads = torch.get_num_threads()
    pool = ThreadPoolExecutor(core_count(), initializer=torch.set_num_threads, initargs=(1,))
    try:
        for judged in pool.map(judge, groups):
            years += judged
            on_roofs(len(judged))
    finally:
        pool.shutdown(cancel_futures=True)
        torch.set_num_threads(threads)
    return years
