"""A cache that does not keep a game alive."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., object])
_ABSENT = object()


def cached_on_owner(function: F) -> F:
    """Like `functools.cache`, but the first argument holds the results, so they go when it does."""

    @wraps(function, updated=())
    def recall(owner: Any, *arguments: object) -> object:
        try:
            results: dict[object, Any] = owner._cached
        except AttributeError:
            results = {}
            object.__setattr__(owner, "_cached", results)
        key = (function, arguments) if arguments else function
        found = results.get(key, _ABSENT)
        if found is _ABSENT:
            found = results[key] = function(owner, *arguments)
        return found

    return cast(F, recall)
