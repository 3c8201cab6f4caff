"""Decides which cells carry a check, and where its mistake goes."""

import math
import random
from collections.abc import Sequence
from itertools import product
from uuid import uuid4

import numpy as np
import shapely

from inference.geo import Box, metres_between
from qc.accounts.models import User
from qc.review.checks import SAME_ROOF_M, state_of
from qc.review.models import (
    LONE_RANK,
    MARGIN_M,
    SURE,
    Cell,
    Check,
    CheckKind,
    Origin,
    Pin,
    Review,
    ReviewState,
)
from qc.review.plain_ground import plain_spots

chance = random.SystemRandom()

MAX_LONE_PINS = 2
RECENT_TURNS = 200
CLEAR_OF_PINS_M = 10
# A lone pin is often wrong, and hiding a wrong one would blame a person for being right.
LONE_SURE = 0.8


def plant(reviews: list[Review], user: User) -> list[Review]:
    """Plants in some of one screen's reviews. On a sheet, cells with roofs take the places of empty ones."""
    rate = _rate(reviews[0], user)
    chosen = [review for review in reviews if chance.random() < rate]
    if not chosen:
        return reviews
    if reviews[0].empty:
        return _with_false_empties(reviews, chosen, user)
    if not reviews[0].touched:
        _plant_in(reviews[0], user)
    return reviews


def is_lone(land: shapely.Geometry, pins: Sequence[tuple[float, float, float | None]]) -> bool:
    return 0 < len(pins) <= MAX_LONE_PINS and all(
        (confidence or 0) >= LONE_SURE and _is_inner(land, lon, lat) for lon, lat, confidence in pins
    )


def _is_inner(land: shapely.Geometry, lon: float, lat: float) -> bool:
    """Whether no neighbour's picture reaches here, so that a plant cannot be told from next door."""
    return bool(land.covers(Box(lon, lat, lon, lat).grown(MARGIN_M + 1).polygon))


def _rate(review: Review, user: User) -> float:
    """Many cells have no room for a plant, so the odds rise while a person has had too few."""
    rate = review.project.check_percent / 100
    if not rate:
        return 0
    recent = list(user.turns.order_by("-pk").values_list("review_id", flat=True)[:RECENT_TURNS])
    owed = rate * len(recent) - user.checks.filter(review__in=recent).count()
    return rate * math.exp2(min(max(owed, -1), 3))


def _plant_in(review: Review, user: User) -> None:
    pins = list(review.cell.pins.filter(deleted=False))
    for make in chance.sample([_hidden_pin, _false_pin], 2):
        if check := make(review.cell, pins):
            check.review, check.user = review, user
            check.save()
            return


def _hidden_pin(cell: Cell, pins: list[Pin]) -> Check | None:
    """The surest that stands apart from the rest. Never a cell's only pin, which would leave it empty."""
    drafted = [pin for pin in pins if pin.origin == Origin.DRAFTED] if len(pins) > 1 else []
    sure = [
        pin for pin in drafted if (pin.confidence or 0) >= SURE and _is_inner(cell.land, pin.lon, pin.lat)
    ]
    sure.sort(key=lambda pin: -(pin.confidence or 0))
    # A pin close to another may share its roof, but in a town no pin has much room.
    for radius_m, pin in product((CLEAR_OF_PINS_M, SAME_ROOF_M), sure):
        if _is_clear(pin.lon, pin.lat, [(other.lon, other.lat) for other in pins if other != pin], radius_m):
            return Check(kind=CheckKind.HIDDEN_PIN, lon=pin.lon, lat=pin.lat, hidden=[str(pin.pk)])
    return None


def _false_pin(cell: Cell, pins: list[Pin]) -> Check | None:
    confidences = [pin.confidence for pin in pins if pin.origin == Origin.DRAFTED and pin.confidence]
    taken = [(pin.lon, pin.lat) for pin in pins] + [(lon, lat) for lon, lat, _ in cell.hints]
    spots = plain_spots(cell, pins) if confidences else []
    for lon, lat in chance.sample(spots, len(spots)):
        if _is_inner(cell.land, lon, lat) and _is_clear(lon, lat, taken, CLEAR_OF_PINS_M):
            confidence = round(float(np.clip(chance.gauss(chance.choice(confidences), 0.02), 0.01, 0.99)), 3)
            pin = Pin(id=uuid4(), lon=lon, lat=lat, origin_lon=lon, origin_lat=lat, confidence=confidence)
            overlay = {str(pin.pk): state_of(pin)}
            return Check(kind=CheckKind.FALSE_PIN, lon=lon, lat=lat, false_pin=pin.pk, overlay=overlay)
    return None


def _is_clear(lon: float, lat: float, places: list[tuple[float, float]], radius_m: float) -> bool:
    return all(metres_between(lon, lat, *place) > radius_m for place in places)


def _with_false_empties(sheet: list[Review], chosen: list[Review], user: User) -> list[Review]:
    waiting = Review.objects.select_for_update(of=["self"], skip_locked=True).select_related("cell")
    lone = waiting.filter(
        area=sheet[0].area_id, kind=sheet[0].kind, state=ReviewState.OPEN, empty__in=[False]
    )
    decoys = list(lone.filter(rank=LONE_RANK, touched=False)[:50])
    chance.shuffle(decoys)
    for place, decoy in zip(chosen, decoys, strict=False):
        pins = list(decoy.cell.pins.all())
        if is_lone(decoy.cell.land, [(pin.lon, pin.lat, pin.confidence) for pin in pins]):
            first = {"lon": pins[0].lon, "lat": pins[0].lat}
            # Sheets come in the order of their hints, so it has one only if the cell in its place had.
            hints = [[*first.values(), 0], *decoy.cell.hints] if place.cell.hints else []
            hidden = [str(pin.pk) for pin in pins]
            decoy.checks.create(user=user, kind=CheckKind.FALSE_EMPTY, hidden=hidden, hints=hints, **first)
            sheet[sheet.index(place)] = decoy
    return sheet
