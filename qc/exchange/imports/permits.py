"""Finds a permit's date, number and description among its columns."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime
from itertools import chain, islice

from django.utils import timezone

from qc.exchange.formats.columns import words
from qc.exchange.formats.errors import AmbiguousFileError, BadRowError
from qc.exchange.formats.positions import Skip
from qc.exchange.formats.records import Answers, PinRecord, Skipped, Value

Located = tuple[str, PinRecord]
SAMPLE_ROWS = 500
FIRST_YEAR = 1900
DATE_WORDS = {"date", "year", "issued", "issue"}
NOT_THE_WORK = {"built", "expiry", "expires", "expiration", "by"}
SPELLINGS = ["%Y %m %d", "%Y%m%d", "%d %m %Y", "%m %d %Y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y"]
SPELLINGS += ["%d %m %y", "%m %d %y", "%d %b %y"]
NUMBER_HEADING = re.compile(r"permit( ?(number|num|no|nbr|id))?|number")
DESCRIPTION_HEADING = re.compile(r".*\b(description|desc|scope)\b.*|work")
TIME = re.compile(r"[T ]\d{1,2}:\d\d.*")


def as_permits(pins: Iterator[Located], answers: Answers, skip: Skip) -> Iterator[Located]:
    """The same pins, with a Permit's fields in place of their attributes."""
    sample = list(islice(pins, SAMPLE_ROWS))
    columns = list(dict.fromkeys(key for _, pin in sample for key in pin.attributes))
    dated = _date_column(columns, answers)
    number, about = _first(columns, NUMBER_HEADING), _first(columns, DESCRIPTION_HEADING)
    for where, pin in chain(sample, pins):
        try:
            year, issued = parse_date(str(pin.attributes.get(dated, "")))
        except BadRowError as error:
            skip(Skipped(where, str(error)))
            continue
        fields: dict[str, Value] = {"year": year, "issued": issued.isoformat() if issued else None}
        fields["number"] = str(pin.attributes.get(number, pin.name))[:100]
        fields["description"] = str(pin.attributes.get(about, ""))[:500]
        yield where, pin._replace(attributes=fields)


def parse_date(text: str) -> tuple[int, date | None]:
    """Of 01/02/2024 only the year is sure, so only the year is kept."""
    plain = " ".join(re.findall(r"\w+", TIME.sub("", text.removesuffix(".0")[:100])))
    if re.fullmatch(r"\d{4}", plain, re.ASCII):
        year, day = int(plain), None
    elif days := set(_readings(plain)):
        year, day = min(days).year, min(days) if len(days) == 1 else None
    else:
        raise BadRowError(f"{text[:40]!r} is not a date or a year" if text else "it has no date")
    if not FIRST_YEAR <= year <= timezone.localdate().year:
        raise BadRowError(f"{text[:40]!r} is not between {FIRST_YEAR} and this year")
    return year, day


def _readings(plain: str) -> Iterator[date]:
    for spelling in SPELLINGS:
        # strptime would take a spreadsheet's day number, 20235, for 5 March 2023.
        if " " in spelling or len(plain) == len("20240131"):
            with suppress(ValueError):
                yield datetime.strptime(plain, spelling).date()


def _date_column(columns: Sequence[str], answers: Answers) -> str:
    if answers.date_column in columns:
        return answers.date_column
    dated = [name for name in columns if (said := set(words(name))) & DATE_WORDS and not said & NOT_THE_WORK]
    likely = [name for name in dated if {"issue", "issued"} & set(words(name))] or dated
    if len(likely) != 1 or answers.date_column:
        raise AmbiguousFileError("Which column holds the permit's date or year?", "date_column", columns)
    return likely[0]


def _first(columns: Sequence[str], heading: re.Pattern[str]) -> str:
    return next((name for name in columns if heading.fullmatch(" ".join(words(name)))), "")
