from django import template

from qc.accounts.models import Project

register = template.Library()


@register.filter
def asks_for_years(project: Project) -> bool:
    return project.jobs.filter(years_source__isnull=False).exists()
