"""Markdown's own headings and paragraphs, without the markup."""

import re
from collections.abc import Iterator
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from rozjemca_corpus.imports.layout.blocks import Block, Heading, Paragraph
from rozjemca_corpus.imports.layout.joining import join_lines

_FRONT_MATTER = re.compile(r"\A\s*---\n(?:[\w-]+:.*\n|[ -] .*\n){1,50}---\n")
_COMMENT = re.compile(r"<!--(?:(?!<!--).){0,2000}?-->", re.DOTALL)
_LINE_BREAK = re.compile(r"<br ?/?>")
_HEADING = re.compile(r"^ {0,3}#{1,6}[ \t]+\S", re.MULTILINE)
_ANCHOR = re.compile(r" *\{#[\w-]+\}$")
_OTHER_MARKUP = re.compile(r"^(?:===|---|\*\*|__|\| )|\]\(|\w\*\*", re.MULTILINE)
_LONGEST_HEADING = 150


def is_markdown(text: str, name: str) -> bool:
    """Whether markup, and not the layout, carries the text's structure."""
    if name.lower().endswith((".md", ".markdown")):
        return bool(_HEADING.search(text) or _OTHER_MARKUP.search(text))
    # One line that opens with "#" may be chance, unless it opens the file.
    return bool(_HEADING.match(text.lstrip())) or len(_HEADING.findall(text)) > 1


def markdown_blocks(text: str) -> list[Block]:
    # With HTML off, a tag is read as the text that it is.
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    tokens = parser.parse(_COMMENT.sub("", _FRONT_MATTER.sub("", text)))
    return [block for block in _blocks(tokens) if any(map(str.isalnum, block.text))]


def _blocks(tokens: list[Token]) -> Iterator[Block]:
    marker = ""
    cells: list[str] = []
    for opener, token in pairwise([Token("", "", 0), *tokens]):
        if token.type == "list_item_open":
            marker = f"{token.info}. " if token.info else "• "
        elif token.type in ("fence", "code_block"):
            yield Paragraph(token.content)
        elif token.type == "tr_close":
            yield Paragraph(" | ".join(cells))
            cells = []
        elif token.type == "inline" and opener.tag in ("td", "th"):
            cells.append(_plain(token))
        elif token.type == "inline":
            yield _block(opener, token, marker)
            marker = ""


def _block(opener: Token, inline: Token, marker: str) -> Block:
    text = _plain(inline)
    if len(text) <= _LONGEST_HEADING and not marker:
        if opener.type == "heading_open":
            return Heading(_ANCHOR.sub("", text), -int(opener.tag[1]), certain=True)
        if _is_all_bold(inline) and not text.endswith((".", "!")):
            return Heading(text.rstrip(":"), -7, certain=True)
    return Paragraph(marker + text)


def _is_all_bold(inline: Token) -> bool:
    kinds = [child.type for child in inline.children or () if child.content or child.markup]
    return kinds == ["strong_open", "text", "strong_close"]


def _plain(inline: Token) -> str:
    parts = [
        "\n" if child.type.endswith("break") else child.content
        for child in inline.children or ()
        if child.type != "image"
    ]
    lines = _LINE_BREAK.sub("\n", "".join(parts)).split("\n")
    return join_lines([" ".join(line.split()) for line in lines if line.strip()] or [""])
