"""Never compiled: mypyc sees librt's unboxed vec, and plain Python gets a list."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from librt.vecs import vec as vec
else:
    vec = list
