"""The review of a cell's roof years."""

from collections import Counter
from functools import cached_property
from itertools import accumulate
from uuid import UUID

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from rest_framework import serializers

from qc.accounts.models import Project, Role, User
from qc.approval.history import SENTENCES
from qc.review import leases
from qc.review.kinds import InvalidEditError, Work, checked
from qc.review.models import Edit, Review, ReviewKind, ReviewState
from qc.review.pin_work import PinWork
from qc.roof_years.answers import Answer, answers_from
from qc.roof_years.filing import HANDED_IN
from qc.roof_years.models import Permit, RoofYear
from qc.roof_years.permits import permits_of
from qc.roof_years.pictures import pictures_for
from qc.roof_years.reports import age_and_fit

# A sheet takes no more cells once it has this many roofs.
SHEET_ROOFS = 24


class Choice(serializers.Serializer[None]):
    draft = serializers.IntegerField(help_text="The roof's `draft_id`.")
    answer = serializers.CharField(max_length=140, trim_whitespace=False)


class YearWork(Work, kind=ReviewKind.YEARS):
    @classmethod
    def ready_for(cls, project: Project, user: User) -> Q:
        """Years show a cell's real pins, which would give away a check in its review of pins."""
        if not project.check_percent or user.role_in(project.pk) == Role.OPS:
            return Q()
        of_pins = Review.objects.filter(cell=OuterRef("cell"), kind=ReviewKind.PINS)
        return ~Q(Exists(of_pins.exclude(state__in=HANDED_IN)))

    @classmethod
    def before_lease(cls, reviews: list[Review], user: User) -> list[Review]:
        years = RoofYear.objects.filter(pin__cell__in=[review.cell_id for review in reviews], answer="")
        counts = Counter(years.filter(pin__deleted=False).values_list("pin__cell", flat=True))
        ahead = accumulate((counts[review.cell_id] for review in reviews), initial=0)
        return [review for review, roofs in zip(reviews, ahead, strict=False) if roofs < SHEET_ROOFS]

    @cached_property
    def years(self) -> dict[UUID, RoofYear]:
        """A pin that has moved to another roof is left out until its new draft is filed."""
        rows = RoofYear.objects.filter(pin__cell=self.review.cell_id, pin__deleted=False)
        rows = rows.select_related("pin", "confirmed_by").order_by("-lat", "lon")
        return {year.pin_id: year for year in rows if year.speaks_for(year.pin.lon, year.pin.lat)}

    @cached_property
    def permits(self) -> dict[UUID, list[tuple[Permit, float]]]:
        return permits_of(self.review.project, list(self.years.values()))

    @cached_property
    def of_sites(self) -> bool:
        """Imported sites have no review of pins in which they could be moved."""
        return not self.review.cell.reviews.filter(kind=ReviewKind.PINS).exists()

    def payload(self) -> dict[str, object]:
        years, today = list(self.years.values()), timezone.localdate()
        answers = {answer for year in years for answer in (*self._choices(year), year.final)}
        wording = {}
        for answer in answers:
            age, fit = age_and_fit(self.review.project, answer, today)
            wording[answer.key] = {"text": str(answer), "age": age and str(age), "fit": fit}
        return {
            "roofs": [self._roof(year) for year in years],
            "captures": pictures_for(years),
            "answers": wording,
            "age_on": today,
            "movable": self.of_sites,
        }

    def apply(self, edit: Edit) -> None:
        if edit.action == "set_year":
            self._set_year(edit)
        elif edit.action == "move" and self.of_sites:
            self._move(edit)
        else:
            raise InvalidEditError(f"There is no action {edit.action!r} in this review of years.")

    def submit(self) -> list[Edit]:
        """It confirms nothing, since a roof may have been drafted after the page got this cell."""
        if self._unanswered and not self.review.edits.filter(action="move", applied=True).exists():
            raise InvalidEditError(
                f"This cell has {self._unanswered} more to confirm, so it will come again."
            )
        return []

    def save(self, edits: list[Edit]) -> None:
        changed = {self.years[edit.pin_id] for edit in edits if edit.pin_id in self.years}
        for answer in {year.answer for year in changed}:
            alike = RoofYear.objects.filter(pk__in=[year.pk for year in changed if year.answer == answer])
            alike.update(answer=answer, confirmed_by=self.user)
        if self.review.state == ReviewState.SUBMITTED and self.as_reviewer and self._unanswered:
            # A site that they moved has its new draft already.
            leases.hold(self.review, self.user)

    @property
    def _unanswered(self) -> int:
        return sum(not year.answer for year in self.years.values())

    def _set_year(self, edit: Edit) -> None:
        choice = checked(Choice, edit)
        year, key = self.years.get(edit.named_pin) if edit.named_pin else None, str(choice["answer"])
        if year is None or year.pk != choice["draft"]:
            raise InvalidEditError("That pin was moved or deleted meanwhile, so its year was not set.")
        if key not in {year.answer or year.draft, *(answer.key for answer in self._choices(year))}:
            raise InvalidEditError(f"Neither a capture nor a permit of this roof says {key!r}.")
        edit.pin, edit.before = year.pin, _logged(year)
        year.answer = key
        edit.after = _logged(year)

    def _move(self, edit: Edit) -> None:
        """An address often lands beside its roof. However short the move, the site is drafted anew."""
        pins = PinWork(self.review, self.user, as_reviewer=False)
        pins.apply(edit)
        pins.save([edit])
        RoofYear.objects.filter(pin=edit.pin).delete()
        self.years = {pin_id: year for pin_id, year in self.years.items() if pin_id != edit.pin_id}

    def _choices(self, year: RoofYear) -> list[Answer]:
        return [
            *answers_from(year.usable),
            *(permit.answer for permit, _ in self.permits.get(year.pin_id, [])),
        ]

    def _roof(self, year: RoofYear) -> dict[str, object]:
        permits = [
            {"answer": permit.answer.key, "description": permit.description, "distance_m": round(distance_m)}
            for permit, distance_m in self.permits.get(year.pin_id, [])
        ]
        stored = ("lon", "lat", "block_id", "draft", "confidence", "frames", "crop_m", "answer")
        return {name: getattr(year, name) for name in stored} | {
            "pin": str(year.pin_id),
            "name": year.pin.name,
            "draft_id": year.pk,
            "plain": year.plain and not permits,
            "permits": permits,
            "confirmed_by": str(year.confirmed_by or ""),
        }


def _logged(year: RoofYear) -> dict[str, object]:
    """Enough for the history to stay readable once this draft is replaced."""
    text = str(year.final) + (
        "" if year.final.permit is None else f", by permit {year.final.permit}".rstrip()
    )
    return {"answer": year.answer, "text": text}


def _sentence(edit: Edit) -> str:
    if not (edit.applied and edit.before and edit.after):
        return "Set a roof's year"
    if edit.before["text"] == edit.after["text"]:
        return f"Confirmed the roof's year: {edit.after['text']}"
    return f"Changed the roof's year from “{edit.before['text']}” to “{edit.after['text']}”"


SENTENCES["set_year"] = _sentence
