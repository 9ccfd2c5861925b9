"""The only writers of contests and scorecards."""
