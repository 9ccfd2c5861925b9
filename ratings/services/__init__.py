"""The only writers of grades and ratings.

A settled match is first *entered*: graded, and given its place in the order. The ledger then moves
along that order and *rates*. Voiding and rebuilding only move the ledger back.
"""

from ratings.services.catching_up import batches, catch_up, rebuild, void

__all__ = ["batches", "catch_up", "rebuild", "void"]
