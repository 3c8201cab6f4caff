from django import template

from qc.accounts.models import Project, Role, User

register = template.Library()


@register.filter
def is_ops_in(user: User, project: Project) -> bool:
    return user.role_in(project.pk) == Role.OPS
