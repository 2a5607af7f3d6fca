"""SVG elements as Markup. Text and attribute values are always escaped."""

from collections.abc import Iterable

from markupsafe import Markup, escape

INK = "#122"
PAPER = "#fff"


def element(name: str, *children: str, **attributes: object) -> Markup:
    """`stroke_width=2` becomes stroke-width="2" and `class_` class. None leaves one out."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(_shortest(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    inside = joined(children)
    return Markup(f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>")


def joined(parts: Iterable[str]) -> Markup:
    return Markup().join(parts)


def moved(x: float, y: float, *children: str, scale: float = 1, **attributes: object) -> Markup:
    return _group(transform(x, y, scale), children, attributes)


def transform(x: float, y: float, scale: float = 1) -> str | None:
    shift = f"translate({_shortest(x)} {_shortest(y)})" if x or y else ""
    return (shift if scale == 1 else f"{shift}scale({_shortest(scale)})") or None


def turned(degrees: float, *children: str, **attributes: object) -> Markup:
    return _group(f"rotate({_shortest(degrees)})" if degrees else None, children, attributes)


def line(d: str, colour: str, width: float, **attributes: object) -> Markup:
    return element("path", d=d, fill="none", stroke=colour, stroke_width=width, **attributes)


def disc(radius: float, fill: str, **attributes: object) -> Markup:
    return element("circle", r=radius, fill=fill, **attributes)


def caption(words: str, size: float, fill: str, y: float = 0, **attributes: object) -> Markup:
    """Text whose capitals are centred on (0, y)."""
    return element("text", words, y=y + size * 0.36, font_size=size, fill=fill, **attributes)


def picture(half_width: float, half_height: float, *children: str, **attributes: object) -> Markup:
    """An <svg> with the origin at its centre, and the text and line style that drawings share."""
    box = (-half_width, -half_height, 2 * half_width, 2 * half_height)
    return element(
        "svg",
        *children,
        viewBox=" ".join(map(_shortest, box)),
        text_anchor="middle",
        font_weight=700,
        stroke_linejoin="round",
        stroke_linecap="round",
        **attributes,
    )


def _group(transform: str | None, children: Iterable[str], attributes: dict[str, object]) -> Markup:
    if not transform and not attributes:
        return joined(children)
    return element("g", *children, transform=transform, **attributes)


def _shortest(value: object) -> str:
    if isinstance(value, float):
        return f"{round(value, 2) + 0:g}"
    return value if isinstance(value, str) else str(value)
