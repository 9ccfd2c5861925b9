"""Measuring bots against each other on duplicate deals."""
