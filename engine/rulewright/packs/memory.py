"""What the last load of some packs worked out, kept so that the next need not work it all out again."""

from typing import Any, TypeVar

T = TypeVar("T")


class Memory:
    """Each stage of loading keeps one record here, of a class of its own. A record is never changed once kept."""

    def __init__(self) -> None:
        self._records: dict[type, Any] = {}

    def recall(self, cls: type[T]) -> T | None:
        record: T | None = self._records.get(cls)
        return record

    def keep(self, record: object) -> None:
        self._records[type(record)] = record
