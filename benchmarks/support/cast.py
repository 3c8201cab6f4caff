"""Runs inside the app: see `App.add_project`."""

from django.contrib.auth.hashers import make_password

from qc.accounts.models import Membership, Project, Role, Token, User


def add_project(password: str, contractors: int, fields: dict[str, object]) -> tuple[int, dict[str, str]]:
    project = Project.objects.create(**{"name": "Mini-grids", "check_percent": 0, **fields})
    roles = {"admin": Role.OPS, "ops": Role.OPS} | {
        f"contractor{n + 1}": Role.CONTRACTOR for n in range(contractors)
    }
    hashed, tokens = make_password(password), {}
    for name, role in roles.items():
        user, _ = User.objects.get_or_create(
            username=name, defaults={"password": hashed, "is_superuser": name == "admin"}
        )
        project.memberships.create(user=user, role=role)
        tokens[name] = Token.issue(user=user, name="script")[1]
    return project.pk, tokens


def add_twins(project_id: int, count: int) -> list[int]:
    """More projects with the same members."""
    members = list(Membership.objects.filter(project=project_id).values("user_id", "role"))
    twins = Project.objects.bulk_create(Project(name=f"Twin {n}", check_percent=0) for n in range(count))
    Membership.objects.bulk_create(Membership(project=twin, **member) for twin in twins for member in members)
    return [twin.pk for twin in twins]
