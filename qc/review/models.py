import uuid

from django.db import models
from django.utils import timezone

from inference.geo import Box
from qc.accounts.models import Project, User
from qc.jobs.land import on_tiles_meeting
from qc.jobs.models import Area, Block, OnTile

CELL_ZOOM = 18
SMALLEST_CELL_ZOOM = 21
MAX_CELL_PINS = 60
# How much of its neighbours a cell shows.
MARGIN_M = 12
# How far outside its cell's land a pin may be put.
REACH_M = 30
# A drafted pin below this confidence is doubtful.
SURE = 0.7
# The rank of a cell that a check could pass off as empty.
LONE_RANK = 1


class CellFlag(models.TextChoices):
    CLOUD = "cloud"
    BAD_IMAGERY = "bad_imagery"


class Cell(OnTile):
    """All of its land has imagery. Two cells share a tile where two areas or jobs meet in it."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="cells", db_index=False)
    area = models.ForeignKey(Area, models.CASCADE, related_name="cells")
    block = models.ForeignKey(Block, models.CASCADE, related_name="cells")
    # Each is [lon, lat, confidence].
    hints = models.JSONField(default=list)
    # The id of the model that drafted it, or null for the shipped one.
    model_id = models.IntegerField(null=True)
    flag = models.CharField(max_length=12, choices=CellFlag, blank=True)
    flag_note = models.CharField(max_length=500, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["project", "z", "x", "y"]),
            models.Index(fields=["project"], condition=~models.Q(flag=""), name="flagged_cells"),
        ]

    def __str__(self) -> str:
        return f"Cell {self.z}/{self.x}/{self.y}"

    @staticmethod
    def near(project_id: int, box: Box) -> models.QuerySet["Cell"]:
        """The project's cells whose tiles meet the box."""
        return Cell.objects.filter(
            on_tiles_meeting(project_id, box, range(CELL_ZOOM, SMALLEST_CELL_ZOOM + 1))
        )


class ReviewKind(models.TextChoices):
    PINS = "pins"
    YEARS = "years"


class ReviewState(models.TextChoices):
    OPEN = "open"
    IN_REVIEW = "in_review"
    SUBMITTED = "submitted"
    RETURNED = "returned"
    APPROVED = "approved"


class Review(models.Model):
    project = models.ForeignKey(Project, models.CASCADE, related_name="reviews", db_index=False)
    area = models.ForeignKey(Area, models.CASCADE, related_name="reviews", db_index=False)
    cell = models.ForeignKey(Cell, models.CASCADE, related_name="reviews", db_index=False)
    kind = models.CharField(max_length=5, choices=ReviewKind, default=ReviewKind.PINS)
    state = models.CharField(max_length=10, choices=ReviewState, default=ReviewState.OPEN)
    # Set for good once it is leased, edited or submitted. No model run changes a touched review.
    touched = models.BooleanField(default=False)
    # The draft found nothing, so it is shown many at a time.
    empty = models.BooleanField(default=False)
    # Within an area the lowest is served first. For an empty cell it is minus its best hint's confidence.
    rank = models.FloatField(default=0)
    # Who holds it while it is in review, and who did the work after that. An open review goes first to
    # the reviewer whose lease on it lapsed.
    reviewer = models.ForeignKey(User, models.PROTECT, null=True, related_name="reviews", db_index=False)
    lease_until = models.DateTimeField(null=True)
    submitted_at = models.DateTimeField(null=True)
    approver = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    approved_at = models.DateTimeField(null=True)
    opened_by_approver = models.BooleanField(default=False)
    comment = models.CharField(max_length=1000, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["cell", "kind"], name="one_review_of_a_kind")]
        indexes = [
            models.Index(fields=["area", "kind", "state", "empty", "rank", "id"]),
            models.Index(fields=["project", "kind", "state"]),
            models.Index(fields=["reviewer", "state", "submitted_at"]),
        ]

    def __str__(self) -> str:
        return f"Review of {self.kind} in {self.cell}"


class Turn(models.Model):
    """That a person has held a review, and since when. It outlives the lease, to judge late edits by."""

    review = models.ForeignKey(Review, models.CASCADE, related_name="turns", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="turns")
    since = models.DateTimeField(default=timezone.now)
    submitted = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["review", "user"], name="one_turn_each")]

    def __str__(self) -> str:
        return f"{self.user} on {self.review}"


class PinKind(models.TextChoices):
    HOUSE = "house"
    OTHER = "other"


class Origin(models.TextChoices):
    DRAFTED = "drafted"
    ADDED = "added"
    IMPORTED = "imported"


class Pin(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    cell = models.ForeignKey(Cell, models.CASCADE, related_name="pins")
    lon = models.FloatField()
    lat = models.FloatField()
    origin = models.CharField(max_length=8, choices=Origin, default=Origin.DRAFTED)
    origin_lon = models.FloatField()
    origin_lat = models.FloatField()
    confidence = models.FloatField(null=True)
    kind = models.CharField(max_length=5, choices=PinKind, default=PinKind.HOUSE)
    # A person looked at this doubtful pin and kept it. Submitting keeps the rest without setting this.
    accepted = models.BooleanField(default=False)
    unsure = models.BooleanField(default=False)
    note = models.CharField(max_length=500, blank=True)
    deleted = models.BooleanField(default=False)
    # From the file that an imported pin came in.
    name = models.TextField(blank=True)
    attributes = models.JSONField(null=True)

    class Meta:
        indexes = [models.Index(fields=["cell"], condition=models.Q(unsure=True), name="unsure_pins")]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def project_id(self) -> int:
        return self.cell.project_id

    @property
    def moved(self) -> bool:
        return (self.lon, self.lat) != (self.origin_lon, self.origin_lat)


class Edit(models.Model):
    """Append-only. The browser makes the id, so an edit that is sent twice is stored once."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    review = models.ForeignKey(Review, models.CASCADE, related_name="edits")
    pin = models.ForeignKey(Pin, models.CASCADE, null=True, related_name="edits")
    # The pin that the person named. `pin` is null where that has no row: in a clash, or in a check.
    named_pin = models.UUIDField(null=True)
    user = models.ForeignKey(User, models.PROTECT, related_name="edits")
    at = models.DateTimeField(default=timezone.now)
    action = models.CharField(max_length=20)
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)
    # False for an edit that clashed with someone else's work: it is kept and shown to ops.
    applied = models.BooleanField(default=True)
    # The time that the person was active for since their last edit.
    seconds = models.FloatField(default=0)

    class Meta:
        indexes = [models.Index(fields=["review"], condition=models.Q(applied=False), name="clashing_edits")]

    def __str__(self) -> str:
        return f"{self.action} by {self.user}"


class CheckKind(models.TextChoices):
    HIDDEN_PIN = "hidden_pin"
    FALSE_PIN = "false_pin"
    FALSE_EMPTY = "false_empty"


class Check(models.Model):
    """A mistake planted in what one person is shown of a review. The cell's own pins know nothing of it."""

    review = models.ForeignKey(Review, models.CASCADE, related_name="checks")
    user = models.ForeignKey(User, models.CASCADE, related_name="checks")
    kind = models.CharField(max_length=12, choices=CheckKind)
    # Where the mistake is.
    lon = models.FloatField()
    lat = models.FloatField()
    # The ids of the pins that are not shown.
    hidden = models.JSONField(default=list)
    false_pin = models.UUIDField(null=True)
    # The pins that only this person sees, by id: the false one, or those they put on the hidden ones' roofs.
    overlay = models.JSONField(default=dict)
    # Shown in place of the cell's own hints, unless null.
    hints = models.JSONField(null=True)
    # Null until they submit, and for a check that was not fair.
    caught = models.BooleanField(null=True)
    # The review came back to them from ops, and shows its real pins.
    ended = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.get_kind_display()} for {self.user}"
