"""An output carries its own checksum, which shows whether anyone has edited it since."""

import io
import zlib

_PNG_END = 12  # A PNG's closing chunk has this many bytes.


def with_checksum(data: bytes, format: str, number: int) -> bytes:
    """Return an output with its checksum, in a place that its format's readers pass over.

    The checksum also covers the `number` that the build adds to the file's name, or 0 if it adds
    none. That tells page 2 of `week` from the only page of `week-2`.
    """
    check = zlib.crc32(data, number)
    if format == "pdf":
        return data
    if format == "png":
        return data[:-_PNG_END] + _png_chunk(check) + data[-_PNG_END:]
    if format == "yaml":
        return data + f"# Frozen by cluepress ({check:08x})\n".encode()
    if format == "svg":
        return data + f"<!-- Drawn by cluepress ({check:08x}) -->\n".encode()
    # Plain text and JSON have no comments, so the checksum is a line of spaces and tabs.
    return data + f"{check:032b}\n".replace("0", " ").replace("1", "\t").encode()


def is_unedited(data: bytes, format: str, number: int) -> bool:
    """Return whether a file is just as cluepress wrote it, under a name with this `number`."""
    if format == "pdf":
        # A reader that saves notes in a PDF either appends to it or writes its own first lines.
        is_ours = b"/Creator (cluepress)" in data and b"ReportLab Generated" in data[:200]
        return is_ours and data.count(b"\n%%EOF") == 1 and data.rstrip().endswith(b"\n%%EOF")
    if format == "png":
        bare = data[: -_PNG_END - len(_png_chunk(0))] + data[-_PNG_END:]
    else:
        data = data.replace(b"\r\n", b"\n")  # Git may have changed its line ends.
        bare = data[: data.rfind(b"\n", 0, -1) + 1]
    return with_checksum(bare, format, number) == data


def _png_chunk(check: int) -> bytes:
    from PIL.PngImagePlugin import putchunk  # Pillow is slow to import.

    chunk = io.BytesIO()
    putchunk(chunk, b"tEXt", f"Comment\0Drawn by cluepress ({check:08x})".encode())
    return chunk.getvalue()
