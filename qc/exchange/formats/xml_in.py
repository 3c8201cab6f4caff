"""Streams the elements of an XML file that nobody vouches for."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Literal

from lxml import etree

from qc.exchange.formats.errors import PinFileError

Element = etree._Element
ENTITIES = "The file declares XML entities, which are refused."


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def text_of(element: Element | None) -> str:
    """With the text of any children, since some descriptions hold raw HTML."""
    if element is None:
        return ""
    if len(element):
        return " ".join(filter(None, (str(text).strip() for text in element.itertext())))
    return (element.text or "").strip()


def root_name(path: Path) -> str:
    root = next(_parse(path, "start", None))
    dtd = root.getroottree().docinfo.internalDTD
    if dtd is not None and dtd.entities():  # type: ignore[attr-defined]
        raise PinFileError(ENTITIES)
    return local_name(root)


def every_element(path: Path) -> Iterator[Element]:
    """Keeps them all in memory, so it is for a look at the start of a file."""
    return _parse(path, "end", None)


def elements(path: Path, names: Collection[str]) -> Iterator[Element]:
    """Each whole element with one of these names, in any namespace. It is freed before the next."""
    for element in _parse(path, "end", [f"{{*}}{name}" for name in names]):
        yield element
        element.clear()
        parent = element.getparent()
        while parent is not None and element.getprevious() is not None:
            del parent[0]


def _parse(path: Path, event: Literal["start", "end"], tags: list[str] | None) -> Iterator[Element]:
    with path.open("rb") as file:
        # A blank line before the declaration is not XML, but scripts write it and Google Earth reads it.
        head = file.read(1024)
        file.seek(len(head) - len(head.lstrip()))
        events = etree.iterparse(
            file,
            [event],
            tag=tags,
            resolve_entities=False,
            no_network=True,
            remove_comments=True,
            remove_pis=True,
        )
        try:
            yield from (element for _, element in events)
        except etree.XMLSyntaxError as error:
            if "amplification" in error.msg or "entity reference loop" in error.msg:
                raise PinFileError(ENTITIES) from None
            if "Excessive depth" in error.msg:
                raise PinFileError("The file's elements are nested more than 256 deep.") from None
            hint = " A bare & must be written &amp;." if "EntityRef" in error.msg else ""
            raise PinFileError(f"The file is not valid XML: {error.msg}.{hint}") from None
