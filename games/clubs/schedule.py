"""When a club's night is: a time on the clocks of one place, once or every week. No Django."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

WEEK = timedelta(weeks=1)
LASTS = timedelta(hours=3)


@dataclass(frozen=True, slots=True)
class Schedule:
    day: date  # of the first night
    at: time
    zone: str
    weekly: bool

    @property
    def first(self) -> datetime:
        return datetime.combine(self.day, self.at, ZoneInfo(self.zone))

    def next_after(self, moment: datetime) -> datetime | None:
        """The next start, in UTC. Weeks are added on the zone's clocks, which summer time moves."""
        passed = max(0, (moment - self.first) // WEEK) if self.weekly else 0
        for weeks in range(passed, passed + 3) if self.weekly else [0]:
            if (start := (self.first + weeks * WEEK).astimezone(UTC)) > moment:
                return start
        return None

    def calendar(self, uid: str, title: str, link: str, now: datetime) -> bytes:
        """An iCalendar file. Under the same `uid`, a later one replaces the event."""
        from icalendar import Calendar, Event  # here, because few workers ever need its memory

        event = Event()
        details = {
            "uid": uid,
            "dtstamp": now,
            "sequence": int(now.timestamp()) // 60,
            "dtstart": self.first,
            "dtend": self.first + LASTS,
            "summary": title,
            "url": link,
            "description": link,
        }
        for name, value in details.items():
            event.add(name, value)
        if self.weekly:
            event.add("rrule", {"freq": "weekly"})
        calendar = Calendar(prodid="-//Omi//Clubs//EN", version="2.0")
        calendar.add_component(event)
        calendar.add_missing_timezones(self.day - 53 * WEEK, self.day + 1040 * WEEK)
        return bytes(calendar.to_ical())
