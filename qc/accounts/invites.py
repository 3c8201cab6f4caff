from datetime import timedelta

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from qc.accounts.models import Invite, Membership, User

LIFETIME = timedelta(days=7)


def invite_path(**fields: object) -> str:
    _, secret = Invite.issue(expires_at=timezone.now() + LIFETIME, **fields)
    return reverse("join", args=[secret])


def first_admin_path() -> str | None:
    """A link that makes the first admin, as long as there is none. It replaces any earlier one."""
    if User.objects.filter(is_superuser=True, is_active=True).exists():
        return None
    Invite.objects.filter(admin=True).delete()
    return invite_path(admin=True)


def open_invites() -> QuerySet[Invite]:
    return Invite.objects.filter(expires_at__gt=timezone.now()).select_related("user", "project")


def accept(invite: Invite, user: User) -> None:
    if invite.admin:
        user.is_superuser = True
        user.save(update_fields=["is_superuser"])
    if invite.project:
        Membership.objects.get_or_create(project=invite.project, user=user, defaults={"role": invite.role})
    invite.delete()
