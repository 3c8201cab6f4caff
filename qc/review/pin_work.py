"""The review of a cell's pins."""

import math
from functools import cached_property
from typing import Any
from uuid import UUID

import shapely
from django.dispatch import Signal
from rest_framework import serializers

from inference.geo import MAX_LAT, Box
from qc.accounts.models import User
from qc.review import planting
from qc.review.checks import KEPT, Overlay, excuse_unfair
from qc.review.kinds import InvalidEditError, Work, checked
from qc.review.models import (
    REACH_M,
    SURE,
    Cell,
    CellFlag,
    Edit,
    Origin,
    Pin,
    PinKind,
    Review,
    ReviewKind,
)
from qc.review.pictures import shown_box

# Sent with `review`, `user` and `pins` inside the transaction that added, moved, deleted or restored them.
pins_changed = Signal()

MAX_PINS = 10_000
PLACING = ("add", "move", "delete", "restore")
SHOWN = (*KEPT, "name")


class Place(serializers.Serializer[None]):
    lon = serializers.FloatField(min_value=-180, max_value=180)
    lat = serializers.FloatField(min_value=-MAX_LAT, max_value=MAX_LAT)


class Marks(serializers.Serializer[None]):
    kind = serializers.ChoiceField(PinKind.choices, required=False)
    accepted = serializers.BooleanField(required=False)
    unsure = serializers.BooleanField(required=False)
    note = serializers.CharField(max_length=500, allow_blank=True, required=False)


class NewPin(Place, Marks):
    pass


class Flag(serializers.Serializer[None]):
    flag = serializers.ChoiceField(CellFlag.choices, allow_blank=True)
    flag_note = serializers.CharField(max_length=500, allow_blank=True, default="")


class PinWork(Work, kind=ReviewKind.PINS):
    @classmethod
    def before_lease(cls, reviews: list[Review], user: User) -> list[Review]:
        return planting.plant(reviews, user)

    @cached_property
    def overlay(self) -> Overlay:
        return Overlay.of(self.review, self.user if self.as_reviewer else None)

    @property
    def pins(self) -> dict[UUID, Pin]:
        return self.overlay.shown

    def payload(self) -> dict[str, object]:
        cell = self.review.cell
        # By place, since the order of rows would tell a planted pin from the rest.
        pins = sorted(self.pins.values(), key=lambda pin: (-pin.lat, pin.lon))
        return {
            "empty": self.overlay.looks_empty and not self.review.comment and not cell.flag,
            "pins": [{"id": str(pin.pk)} | {name: getattr(pin, name) for name in SHOWN} for pin in pins],
            "hints": [hint[:2] for hint in sorted(self.overlay.hints, key=lambda hint: -hint[2])],
            "neighbours": _neighbours(cell),
            "sure": SURE,
            "flag": cell.flag,
            "flag_note": cell.flag_note,
        }

    def apply(self, edit: Edit) -> None:
        if edit.action == "flag":
            _change(self.review.cell, edit, checked(Flag, edit))
            self.review.cell.save(update_fields=["flag", "flag_note"])
        elif edit.action == "add":
            self._add(edit)
        elif edit.action == "move":
            _change(self._pin(edit), edit, self._within_reach(checked(Place, edit)))
        elif edit.action == "mark":
            _change(self._pin(edit), edit, checked(Marks, edit))
        elif edit.action in ("delete", "restore"):
            _change(self._pin(edit), edit, {"deleted": edit.action == "delete"})
        else:
            raise InvalidEditError(f"There is no action {edit.action!r} in a review of pins.")

    def submit(self) -> list[Edit]:
        return self.overlay.score()

    def save(self, edits: list[Edit]) -> None:
        made = [edit for edit in edits if edit.applied and edit.named_pin in self.pins]
        saved = self.overlay.save({edit.named_pin for edit in made if edit.named_pin})
        for edit in edits:
            edit.pin = self.overlay.rows.get(edit.named_pin) if edit.named_pin else None
        if any(not pin.deleted for pin in saved):
            self.review.empty = False
        if not self.as_reviewer:
            excuse_unfair(self.review, saved)
        placed = {edit.named_pin for edit in made if edit.action in PLACING}
        if pins := [pin for pin in saved if pin.pk in placed]:
            pins_changed.send(Review, review=self.review, user=self.user, pins=pins)

    def _pin(self, edit: Edit) -> Pin:
        if edit.named_pin not in self.pins:
            raise InvalidEditError(f"This cell has no pin {edit.named_pin}.")
        return self.pins[edit.named_pin]

    def _add(self, edit: Edit) -> None:
        values = self._within_reach(checked(NewPin, edit))
        pin_id = edit.named_pin = edit.named_pin or edit.pk
        if pin_id in self.pins or Pin.objects.filter(pk=pin_id).exists():
            raise InvalidEditError(f"There is a pin {pin_id} already.")
        if len(self.pins) >= MAX_PINS:
            raise InvalidEditError(f"A cell holds at most {MAX_PINS:,} pins.")
        origin = {"origin": Origin.ADDED, "origin_lon": values["lon"], "origin_lat": values["lat"]}
        self.pins[pin_id] = Pin(id=pin_id, cell=self.review.cell, **origin, **values)
        edit.after = values

    def _within_reach(self, values: dict[str, Any]) -> dict[str, Any]:
        lon, lat = values["lon"], values["lat"]
        reach = Box(*self.review.cell.land.bounds).grown(REACH_M).polygon
        if not (math.isfinite(lon + lat) and shapely.intersects_xy(reach, lon, lat)):
            raise InvalidEditError(f"{lon}, {lat} is more than {REACH_M} m outside this cell.")
        return values | {"lon": round(lon, 7), "lat": round(lat, 7)}


def _change(row: Pin | Cell, edit: Edit, values: dict[str, object]) -> None:
    edit.before, edit.after = {name: getattr(row, name) for name in values}, values
    for name, value in values.items():
        setattr(row, name, value)


def _neighbours(cell: Cell) -> list[dict[str, object]]:
    box = shown_box(cell)
    cells = Cell.near(cell.project_id, box.grown(REACH_M)).exclude(pk=cell.pk)
    inside = {"lon__range": (box.west, box.east), "lat__range": (box.south, box.north)}
    pins = Pin.objects.filter(cell__in=cells, deleted=False, **inside).values_list("pk", "lon", "lat")
    return [{"id": str(pin_id), "lon": lon, "lat": lat} for pin_id, lon, lat in pins]
