from enum import StrEnum

SAMPLES = 160
"""How many deals the expert tries a card in, when it has the time."""


class Level(StrEnum):
    BEGINNER = "beginner"
    CLUB = "club"
    EXPERT = "expert"
