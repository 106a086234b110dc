"""A picture as a PNG. The libraries here are those of the `png` extra."""

import re
import struct
import zlib
from collections.abc import Mapping
from functools import cache
from xml.etree import ElementTree

import cssselect2
import resvg_py
import tinycss2

from deduce.drawing.svg.scene import board_styles
from deduce.engine.puzzle import PuzzleError

# A cell is 40 units, so it prints about 10 mm wide.
_UNITS_TO_AN_INCH = 100
_INCHES_TO_A_METRE = 39.3701
_MOST_PIXELS = 200_000_000
# The signature and the first chunk, which nothing may come before.
_HEADER_BYTES = 33
_FONTS = (
    "Helvetica, Arial, 'Liberation Sans', Arimo, 'Segoe UI', 'DejaVu Sans', 'Noto Sans', Roboto, 'Open Sans', "
    "Ubuntu, Cantarell, FreeSans, 'Nimbus Sans', Verdana, sans-serif"
)
_VARIABLE = re.compile(r"var\((--[\w-]+)(?:,\s*([^()]*))?\)")


@cache
def _matcher() -> cssselect2.Matcher:
    """The light page's rules: the dark ones are inside an at-rule."""
    matcher = cssselect2.Matcher()
    for rule in tinycss2.parse_stylesheet(board_styles(), skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            declared = tinycss2.parse_blocks_contents(rule.content, skip_comments=True, skip_whitespace=True)
            values = {each.name: tinycss2.serialize(each.value).strip() for each in declared}
            for selector in cssselect2.compile_selector_list(rule.prelude):
                matcher.add_selector(selector, values)
    return matcher


def _resolved(value: str, variables: Mapping[str, str]) -> str:
    while _VARIABLE.search(value):
        value = _VARIABLE.sub(lambda use: variables.get(use[1], use[2] or ""), value)
    return value


def _inline(element: cssselect2.ElementWrapper, inherited: Mapping[str, str]) -> None:
    """resvg knows neither variables nor :is(), so each element is given its own plain style."""
    values = {name: value for *_, declared in _matcher().match(element) for name, value in declared.items()}
    variables = {**inherited, **{name: value for name, value in values.items() if name.startswith("--")}}
    if "font-family" in values:
        values["font-family"] = _FONTS
    plain = (f"{name}:{_resolved(value, variables)}" for name, value in values.items() if name not in variables)
    element.etree_element.set("style", ";".join(plain))
    for child in element.iter_children():
        _inline(child, variables)


@cache
def _has_a_font() -> bool:
    """Without one, resvg leaves out the text and says nothing."""
    probe = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><text y="9" font-family="{}">{}</text></svg>'
    return resvg_py.svg_to_bytes(probe.format(_FONTS, "8")) != resvg_py.svg_to_bytes(probe.format(_FONTS, ""))


def _chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))


def png_of(svg: str, dpi: int) -> bytes:
    """It records its resolution, so that a layout program places it at its true size."""
    root, zoom = ElementTree.fromstring(svg), dpi / _UNITS_TO_AN_INCH
    if float(root.attrib["width"]) * float(root.attrib["height"]) * zoom**2 > _MOST_PIXELS:
        raise PuzzleError(f"the picture would be too large at {dpi} dpi; ask for fewer")
    if not _has_a_font():
        raise PuzzleError("no font was found for the picture's text; install one, such as DejaVu Sans or Arial")
    _inline(cssselect2.ElementWrapper.from_xml_root(root), {})
    png = resvg_py.svg_to_bytes(ElementTree.tostring(root, encoding="unicode"), background="white", zoom=zoom)
    to_a_metre = round(dpi * _INCHES_TO_A_METRE)
    extras = _chunk(b"pHYs", struct.pack(">IIB", to_a_metre, to_a_metre, 1)) + _chunk(b"tEXt", b"Software\0deduce")
    return png[:_HEADER_BYTES] + extras + png[_HEADER_BYTES:]
