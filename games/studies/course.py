"""The twenty studies, as `omi mine_studies` printed them."""

import json
from functools import cache
from pathlib import Path

from games.studies.study import Study

FILE = Path(__file__).with_name("course.jsonl")


@cache
def studies() -> tuple[Study, ...]:
    lines = FILE.read_text(encoding="utf-8").splitlines()
    return tuple(Study.from_json(json.loads(line)) for line in lines)
