from django.db import models
from django.utils import timezone

from qc.accounts.models import Project, User
from qc.jobs.models import Area
from qc.review.models import Edit, Review, ReviewKind


class Outcome(models.TextChoices):
    APPROVED = "approved"
    RETURNED = "returned"
    REOPENED = "reopened"
    WITHDRAWN = "withdrawn", "Approval withdrawn"


class Verdict(models.Model):
    """What ops decided about a review. Verdicts are kept for good, and add up to each person's pay.

    An approval carries its cell's counts, so that no dashboard has to read the pins.
    """

    project = models.ForeignKey(Project, models.CASCADE, related_name="verdicts")
    review = models.ForeignKey(Review, models.CASCADE, related_name="verdicts")
    outcome = models.CharField(max_length=10, choices=Outcome)
    reviewer = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    comment = models.CharField(max_length=1000, blank=True)
    opened = models.BooleanField(default=False)
    # True of a review's last approval until that is taken back.
    stands = models.BooleanField(default=False)
    # Added to the reviewer's account by an approval, and taken off by the verdict that takes it back.
    paid_cells = models.SmallIntegerField(default=0)
    paid_pins = models.IntegerField(default=0)
    houses = models.PositiveIntegerField(default=0)
    others = models.PositiveIntegerField(default=0)
    # The model's score in this cell: drafts that were on a roof, drafts that were not, and roofs it left out.
    found = models.PositiveIntegerField(default=0)
    false = models.PositiveIntegerField(default=0)
    missed = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.get_outcome_display()} by {self.by}"


class Sample(models.Model):
    """Cells drawn at random from what one person had submitted by then. It speaks for those alone."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="samples", db_index=False)
    reviewer = models.ForeignKey(User, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=5, choices=ReviewKind)
    drawn_at = models.DateTimeField(default=timezone.now)
    reviews = models.ManyToManyField(Review, related_name="samples")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["project", "reviewer", "kind"], name="one_sample")]

    def __str__(self) -> str:
        return f"Sample of {self.reviewer}'s {self.kind}"


class Shift(models.Model):
    """The active time in one person's edits of one day, added up as they arrive."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="shifts")
    area = models.ForeignKey(Area, models.CASCADE, related_name="shifts", db_index=False)
    user = models.ForeignKey(User, models.PROTECT, related_name="+")
    day = models.DateField()
    kind = models.CharField(max_length=5, choices=ReviewKind)
    # Cells that are confirmed many at a time go at a pace of their own.
    empty = models.BooleanField()
    seconds = models.FloatField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["area", "user", "day", "kind", "empty"], name="one_shift")
        ]

    def __str__(self) -> str:
        return f"{self.user} on {self.day}"


class SettledClash(models.Model):
    """Ops have dealt with an edit that was not applied."""

    edit = models.OneToOneField(Edit, models.CASCADE, primary_key=True, related_name="settled")
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"{self.edit}, settled by {self.by}"
