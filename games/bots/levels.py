from enum import StrEnum


class Level(StrEnum):
    BEGINNER = "beginner"
    CLUB = "club"
    EXPERT = "expert"
