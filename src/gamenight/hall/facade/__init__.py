"""The remote object. It authenticates, checks types and delegates; docs/api.md describes it."""

from gamenight.hall.facade.base import SIGNATURES
from gamenight.hall.facade.hall import Hall

__all__ = ["SIGNATURES", "Hall"]
