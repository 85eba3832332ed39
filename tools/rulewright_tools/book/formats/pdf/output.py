"""Writes a PDF's objects as they come, compressed.

pypdf's own writer holds every object until the end and compresses none, and a long book has a million of them.
"""

import hashlib
import struct
import zlib
from io import BytesIO
from typing import Any

from pypdf.generic import (
    ArrayObject,
    ByteStringObject,
    DictionaryObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
)

OBJECTS_A_STREAM = 200
_ROW = struct.Struct(">BIH")
"""A row of the table that finds objects: how one is stored, where, and its place there."""
_FREE, _ALONE, _PACKED = range(3)


def as_pdf(value: Any) -> Any:
    """Python's lists, dicts and whole numbers as pypdf's. A `str` is a name, such as `/Page`."""
    match value:
        case PdfObject():
            return value
        case dict():
            return DictionaryObject({NameObject(key): as_pdf(item) for key, item in value.items()})
        case list():
            return ArrayObject(map(as_pdf, value))
        case str():
            return NameObject(value)
    return NumberObject(value)


class Output:
    def __init__(self) -> None:
        self._file = BytesIO()
        self._file.write(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
        self._table = bytearray(_ROW.pack(_FREE, 0, 0xFFFF))
        self._waiting: list[tuple[int, bytes]] = []

    def reserve(self) -> IndirectObject:
        """A reference to an object that `put` will write."""
        self._table += bytes(_ROW.size)
        return IndirectObject(len(self._table) // _ROW.size - 1, 0, self)

    def add(self, value: object) -> IndirectObject:
        reference = self.reserve()
        self.put(reference, value)
        return reference

    def put(self, reference: IndirectObject, value: object) -> None:
        written = BytesIO()
        as_pdf(value).write_to_stream(written)
        if isinstance(value, StreamObject):
            self._locate(reference.idnum, _ALONE, self._file.tell())
            self._file.write(b"%d 0 obj\n%b\nendobj\n" % (reference.idnum, written.getvalue()))
        else:
            self._waiting.append((reference.idnum, written.getvalue()))
            if len(self._waiting) == OBJECTS_A_STREAM:
                self._pack()

    def finish(self, catalogue: IndirectObject, info: IndirectObject) -> bytes:
        if self._waiting:
            self._pack()
        table, start = self.reserve(), self._file.tell()
        self._locate(table.idnum, _ALONE, start)
        identity = ByteStringObject(hashlib.sha256(self._file.getbuffer()).digest()[:16])
        trailer = {"/Root": catalogue, "/Info": info, "/ID": [identity, identity], "/Size": table.idnum + 1}
        self.put(table, _stream(self._table, {"/Type": "/XRef", "/W": [1, 4, 2], **trailer}))
        self._file.write(b"startxref\n%d\n%%%%EOF\n" % start)
        return self._file.getvalue()

    def _pack(self) -> None:
        holder, index, body = self.reserve(), bytearray(), bytearray()
        for place, (number, written) in enumerate(self._waiting):
            self._locate(number, _PACKED, holder.idnum, place)
            index += b"%d %d " % (number, len(body))
            body += written + b"\n"
        self.put(holder, _stream(index + body, {"/Type": "/ObjStm", "/N": len(self._waiting), "/First": len(index)}))
        self._waiting.clear()

    def _locate(self, number: int, how: int, where: int, place: int = 0) -> None:
        _ROW.pack_into(self._table, number * _ROW.size, how, where, place)


def _stream(data: bytearray, entries: dict[str, object]) -> StreamObject:
    stream = StreamObject()
    stream.set_data(zlib.compress(data))
    stream.update(as_pdf(entries | {"/Filter": "/FlateDecode"}))
    return stream
