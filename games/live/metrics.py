"""What a worker tells Prometheus."""

from prometheus_client import Gauge, Histogram

TABLES = Gauge("omi_tables", "Tables with a socket open, per worker.", multiprocess_mode="livesum")
SOCKETS = Gauge("omi_sockets", "Open sockets.", multiprocess_mode="livesum")
BOT_QUEUE = Gauge("omi_bot_queue", "Searches waiting or running.", multiprocess_mode="livesum")
HELD = Gauge("omi_held_matches", "Matches that cannot be read.", multiprocess_mode="livemax")
MOVE_SECONDS = Histogram(
    "omi_move_seconds",
    "From receiving a person's move to having stored it.",
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 2.5),
)
