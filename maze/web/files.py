"""Texts that come from the browser: files, pastes, and what the page itself wrote."""

from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from maze.formats.text import MAX_TEXT, TOO_LARGE, Source, as_string
from maze.model.errors import FormatError
from maze.page.setup import BOX_LIMIT, Large
from maze.web.dom import text_blob


class Outside:
    """Bytes in the browser's memory, fetched a slice at a time."""

    def __init__(self, buffer: Any) -> None:
        self.array = window.Uint8Array.new(buffer)

    def __len__(self) -> int:
        return int(self.array.length)

    def __getitem__(self, part: slice, /) -> bytes:
        return bytes(self.array.subarray(part.start or 0, part.stop).to_bytes())


def unique() -> str:
    return f"{window.Date.now():x}{int(window.Math.random() * 2**32):x}"


def prefetch(blob: Any) -> None:
    """Let the browser read the disk while the page gets ready for the file."""
    if blob.size <= MAX_TEXT:
        blob.fetching = blob.arrayBuffer()


async def bytes_of(blob: Any) -> Outside:
    if blob.size > MAX_TEXT:
        raise FormatError(TOO_LARGE)
    fetching, blob.fetching = getattr(blob, "fetching", None), None
    try:
        return Outside(await (fetching or blob.arrayBuffer()))
    except JsException:
        raise FormatError("the file cannot be read; it may be a folder, or have changed") from None


async def text_of(blob: Any) -> str | Large:
    if blob.size > BOX_LIMIT:
        return Large(blob, blob.size, unique())
    return as_string((await bytes_of(blob))[: blob.size])


def boxed(text: str) -> str | Large:
    """The text itself if it fits the text box."""
    if len(text) <= BOX_LIMIT:
        return text
    blob = text_blob(text)
    return Large(blob, blob.size, unique())


async def source_of(text: str | Large) -> Source:
    return text if isinstance(text, str) else await bytes_of(text.blob)


def preview(source: Source) -> str:
    head = source[:150_000]
    lines = (head if isinstance(head, str) else as_string(head)).split("\n", 14)[:14]
    return "\n".join(line[:30] + "…" * (len(line) > 30) for line in lines) + "\n…"
