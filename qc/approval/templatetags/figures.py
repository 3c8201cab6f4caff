import math

from django import template

register = template.Library()
UNKNOWN = "–"


@register.filter
def percent(share: float | None) -> str:
    """Rounds down, so that 100% means all of it."""
    return UNKNOWN if share is None else f"{math.floor(round(100 * share, 4))}%"


@register.filter
def hours(value: float | None) -> str:
    if value is None:
        return UNKNOWN
    return f"{math.ceil(60 * value)} min" if value < 1 else f"{value:,.{1 if value < 100 else 0}f} h"
