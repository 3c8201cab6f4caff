from django.db import models

from inference.geo import metres_between
from inference.imagery.captures import Capture
from inference.roof_age.results import Dated, Verdict
from qc.accounts.models import Project, User
from qc.jobs.kept import open_kept
from qc.jobs.models import Block
from qc.review.models import Pin
from qc.roof_years.answers import Answer, answer_of, from_text

# A pin that ends up further than this from where its year was drafted may be on another roof.
NUDGE_M = 3
SURE = 0.9


class KeptCapture(models.Model):
    """One capture's pixels around a `years` block's land."""

    block = models.ForeignKey(Block, models.CASCADE, related_name="captures", db_index=False)
    year = models.PositiveSmallIntegerField()
    taken = models.DateField(null=True)
    imagery = models.CharField(max_length=200)

    class Meta:
        ordering = ["year"]
        constraints = [models.UniqueConstraint(fields=["block", "year"], name="one_capture_a_year")]

    def __str__(self) -> str:
        return f"{self.block} in {self.year}"

    @property
    def project_id(self) -> int:
        return self.block.project_id

    def open(self) -> Capture:
        return Capture(self.year, open_kept(self.imagery), self.taken)


class RoofYear(models.Model):
    """A new draft is a new row, so an answer that arrives late can never land on another roof."""

    pin = models.OneToOneField(Pin, models.CASCADE, related_name="year")
    block = models.ForeignKey(Block, models.CASCADE, related_name="years")
    # Where the pin was, and the model's id, which is null for the shipped one.
    lon = models.FloatField()
    lat = models.FloatField()
    model_id = models.IntegerField(null=True)
    # Like `answer`, the key of an Answer.
    draft = models.CharField(max_length=40)
    confidence = models.FloatField()
    # For each capture, oldest first: {date, flaw, east_m, north_m, p_change since the last usable one}.
    frames = models.JSONField()
    crop_m = models.FloatField()
    # Empty until a person has confirmed or corrected the draft.
    answer = models.CharField(max_length=140, blank=True)
    confirmed_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")

    def __str__(self) -> str:
        return str(self.final)

    @property
    def final(self) -> Answer:
        return answer_of(self.answer or self.draft)

    @property
    def usable(self) -> tuple[Dated, ...]:
        return tuple(from_text(frame["date"]) for frame in self.frames if not frame["flaw"])

    @property
    def plain(self) -> bool:
        """Surely no reroof, or nothing to compare. Such roofs are shown many at a time."""
        sure = answer_of(self.draft).verdict == Verdict.OLDER_THAN and self.confidence >= SURE
        return sure or len(self.usable) < 2

    def speaks_for(self, lon: float, lat: float) -> bool:
        return metres_between(self.lon, self.lat, lon, lat) <= NUDGE_M


class Permit(models.Model):
    """It is matched when it is shown, so that it follows pins that are added, moved or deleted."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="permits", db_index=False)
    # The id of the import that brought it.
    batch = models.IntegerField(db_index=True)
    lon = models.FloatField()
    lat = models.FloatField()
    year = models.PositiveSmallIntegerField()
    issued = models.DateField(null=True)
    number = models.CharField(max_length=100, blank=True)
    description = models.CharField(max_length=500, blank=True)

    class Meta:
        indexes = [models.Index(fields=["project", "lat", "lon"])]

    def __str__(self) -> str:
        return f"Permit {self.number} of {self.year}"

    @property
    def answer(self) -> Answer:
        when = Dated(self.year, self.issued)
        return Answer(Verdict.REROOFED, when, when, self.number)
