"""Who plays whom, and who stands where. Pure: a pair is a number, and a field is in seed order."""
