"""A cache that does not keep a game alive."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., object])


def cached_on_owner(function: F) -> F:
    """Like `functools.cache`, but the first argument holds the results, so they go when it does."""

    @wraps(function, updated=())
    def recall(owner: Any, *arguments: object) -> object:
        try:
            results: dict[object, Any] = owner._cached
        except AttributeError:
            results = {}
            object.__setattr__(owner, "_cached", results)
        key = (function, arguments)
        if key not in results:
            results[key] = function(owner, *arguments)
        return results[key]

    return cast(F, recall)
