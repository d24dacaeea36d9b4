"""Finds the parts of a workbook that hold what calamine does not read: pictures and formats."""

import posixpath
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from triptych.trivia.readers.reading import BadPack
from triptych.trivia.readers.usable import tidy

_LARGEST_TREE = 30 << 20  # bytes of XML


class Package:
    """A workbook's parts, the links between them, and the one sheet that is being read."""

    def __init__(self, parts: Mapping[str, bytes], sheet_name: str) -> None:
        self.parts = {name.lower(): data for name, data in parts.items()}
        self.sheet = self._sheet_named(sheet_name)
        self.sheet_xml = self.parts.get(self.sheet, b"")

    def tree(self, name: str) -> Element:
        """Parse a part, or give an empty element if there is none. Names lose their namespaces."""
        from defusedxml.ElementTree import fromstring

        if len(xml := self.parts.get(name, b"<none/>")) > _LARGEST_TREE:
            most = _LARGEST_TREE >> 20
            raise BadPack(f"the workbook's drawings or styles are over {most} MB; split it")
        root: Element = fromstring(xml)
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
            element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
        return root

    def links(self, name: str) -> dict[str, str]:
        """Return the name of each part, or the outside address, that a part refers to, by id."""
        folder, file = posixpath.split(name)
        links = {}
        for link in self.tree(posixpath.join(folder, "_rels", f"{file}.rels")):
            target = link.get("Target", "")
            if link.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/").lower()
            links[link.get("Id", "")] = target
        return links

    def _sheet_named(self, name: str) -> str:
        book = next(part for part in sorted(self.parts, key=len) if part.endswith("workbook.xml"))
        links, sheets = self.links(book), self.tree(book).iter("sheet")
        named = (sheet.get("id", "") for sheet in sheets if tidy(sheet.get("name", "")) == name)
        return next((links[link] for link in named if links.get(link) in self.parts), "")
