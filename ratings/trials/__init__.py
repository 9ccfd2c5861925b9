"""Seeded simulations that measure the grades and the ratings. They need no database."""
