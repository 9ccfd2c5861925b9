"""The one source of randomness for decks, dealers and bots. Tests replace it with a seeded one."""

from random import Random, SystemRandom

rng: Random = SystemRandom()
