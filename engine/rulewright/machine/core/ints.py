"""Never compiled: mypyc sees librt's unboxed vec, and plain Python gets a list."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from librt.vecs import append as append
    from librt.vecs import extend as extend
    from librt.vecs import vec as vec
else:
    extend = list.__add__

    def append(values, value):
        values.append(value)
        return values

    class vec:
        def __class_getitem__(cls, _item):
            return lambda items=(), capacity=0: list(items)
