import hashlib
import secrets
from functools import cached_property
from typing import Self

from django.contrib.auth.models import AbstractUser
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models


class Role(models.TextChoices):
    """Within one project. An admin is a superuser, and is ops in every project."""

    OPS = "ops"
    CONTRACTOR = "contractor"


class User(AbstractUser):
    @cached_property
    def roles(self) -> dict[int, str]:
        return dict(self.memberships.values_list("project_id", "role"))

    def role_in(self, project_id: int) -> str | None:
        return Role.OPS if self.is_superuser else self.roles.get(project_id)


class Project(models.Model):
    name = models.CharField(max_length=100)
    instructions = models.TextField(
        "instructions for contractors", blank=True, max_length=10_000, help_text="Shown on the review page."
    )
    one_person = models.BooleanField(
        "one-person project", default=False, help_text="Lets ops approve their own work."
    )
    check_percent = models.PositiveSmallIntegerField(
        "checks, in % of cells",
        default=5,
        validators=[MaxValueValidator(100)],
        help_text="How many cells carry a planted mistake.",
    )
    new_roof_max_years = models.PositiveSmallIntegerField("a new roof is at most, in years", default=4)
    old_roof_min_years = models.PositiveSmallIntegerField("an old roof is at least, in years", default=25)
    permit_radius_m = models.FloatField(
        "a permit matches a pin within, in metres",
        default=25,
        validators=[MinValueValidator(1), MaxValueValidator(200)],
    )
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class Membership(models.Model):
    project = models.ForeignKey(Project, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["project", "user"], name="one_role_per_project")]

    def __str__(self) -> str:
        return f"{self.user}, {self.role} in {self.project}"


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


class Secret(models.Model):
    """A row that is found by a secret, of which only the digest is kept."""

    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True

    @classmethod
    def issue(cls, **fields: object) -> tuple[Self, str]:
        secret = secrets.token_urlsafe(32)
        return cls._default_manager.create(digest=digest_of(secret), **fields), secret


class Token(Secret):
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=100)

    def __str__(self) -> str:
        return self.name


class Invite(Secret):
    """A link that works once: it makes an account, or with `user` it sets that account's password."""

    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="resets")
    project = models.ForeignKey(Project, models.CASCADE, null=True)
    role = models.CharField(max_length=10, choices=Role, blank=True)
    admin = models.BooleanField(default=False)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        if self.user:
            return f"New password for {self.user}"
        return "Admin" if self.admin else f"{self.get_role_display()} in {self.project}"
