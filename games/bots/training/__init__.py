"""The offline computations behind the expert: its networks and its table of calls."""
