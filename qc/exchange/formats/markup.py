"""Users' text, made inert for XML and for the HTML that KML and GPX viewers show."""

import html
import re
from functools import lru_cache

from qc.exchange.formats.records import Attributes, Value

ILLEGAL = r"\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff"
NOT_IN_XML = re.compile(f"[{ILLEGAL}]")
NEEDS_CARE = re.compile(f"[&<>\"'\r\n\t{ILLEGAL}]")
# A parser turns these into other white space unless they are spelled as references.
WHITE_SPACE = str.maketrans({"\r": "&#13;", "\n": "&#10;", "\t": "&#9;"})


def xml_text(value: Value) -> str:
    text = str(value)
    if not NEEDS_CARE.search(text):
        return text
    return html.escape(NOT_IN_XML.sub("\ufffd", text)).translate(WHITE_SPACE)


def html_text(text: str) -> str:
    """HTML with no `]]>` in it, so it may stand in a CDATA section."""
    return xml_text(text).replace("&#10;", "<br>")


def xml_fields(attributes: Attributes) -> list[tuple[str, str]]:
    """Escaped names and values, without the empty ones."""
    return [(_xml_key(key), xml_text(value)) for key, value in attributes.items() if value not in (None, "")]


_xml_key = lru_cache(maxsize=1024)(xml_text)
