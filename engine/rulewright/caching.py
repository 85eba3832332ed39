"""A cache that does not keep a game alive."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., object])


def cached_on_owner(function: F) -> F:
    """Like `functools.cache`, but the first argument holds the results, so they go when it does."""

    @wraps(function, updated=())
    def recall(owner: object, *arguments: object) -> object:
        results: dict[object, Any] = vars(owner).setdefault("_cached", {})
        key = (function, arguments)
        if key not in results:
            results[key] = function(owner, *arguments)
        return results[key]

    return cast(F, recall)
