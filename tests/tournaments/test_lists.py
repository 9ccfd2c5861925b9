import io

import openpyxl
import pytest
from django.core.exceptions import ValidationError

from games.tournaments.lists import read_file, read_text

PAIRS = [["Nimal Perera", "Kamala"], ["José", "D'Silva"]]


def workbook(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "Nimal Perera, Kamala\nJosé,D'Silva",
        "Nimal Perera;Kamala;\r\n;;\r\n\r\nJosé;D'Silva;\r\n",
        "Avurudu Cup, 2027\n\nPlayer 1\tPlayer 2\nNimal Perera\tKamala\nJosé\tD'Silva",
        "Staff & Students Cup,\nOmi - 2027\n\nNimal Perera,Kamala\nJosé,D'Silva",
        "Nimal Perera & Kamala\nJosé, D'Silva",
        "Our cup\n1. Nimal Perera & Kamala\n2) José and D'Silva",
        'No,Team,Name 1,Phone,Name 2\n1,Lions,"Nimal Perera",077 123,Kamala\n2,Cubs,José,,D\'Silva',
        "Team,Players\nLions,Nimal Perera / Kamala\nCubs,José - D'Silva",
        "ක්‍රීඩකයා 1,ක්‍රීඩකයා 2\nNimal\u00a0Perera,Kamala\nJosé,D'Silva",
    ],
)
def test_a_list_as_people_write_it_reads_as_a_clean_one(text):
    assert list(read_text(text).entries.values()) == PAIRS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_in_each_encoding_that_spreadsheets_save(encoding):
    content = "Nimal Perera,Kamala\nJosé,D'Silva".encode(encoding)
    assert list(read_file(content).entries.values()) == PAIRS


def test_a_workbook_keeps_its_row_numbers():
    content = workbook(["Cup"], [], ["#", "Player", "Partner"], [1, "නිමල්", "தர்ஷினி"])
    read = read_file(content)
    assert read.entries == {4: ["නිමල්", "தர்ஷினி"]}
    assert read.skipped == {1: "Cup", 3: "# Player Partner"}


@pytest.mark.parametrize(
    "text",
    [
        "Player 1, Player 2\nPlayer 3, Player 4",
        "Player 1a, Player 1b\nPlayer 2a, Player 2b",
        "Player 0, Partner 0\nPlayer 1, Partner 1",
    ],
)
def test_numbered_players_are_not_taken_for_a_header(text):
    assert len(read_text(text).entries) == 2


@pytest.mark.parametrize(
    ("text", "remarks"),
    [
        ("A,B,paid\nC,D,paid\nE,F,not paid\nG,H,paid", ["paid", "not paid"]),
        ("Our cup\n1\tA\tB\t\n2\tC\tD\tlate\n3\tE\tF\n4\tG\tH\t\tveg", ["late", "veg"]),
        ("A & B, paid\nC & D\nE & F, paid\nG & H", ["paid"]),
    ],
)
def test_remarks_with_no_header_are_left_out_and_told(text, remarks):
    read = read_text(text)
    assert ["".join(names) for names in read.entries.values()] == ["AB", "CD", "EF", "GH"]
    assert read.remarks == remarks


def test_singles_are_one_name_a_row():
    assert read_text("Name\nNimal\nKamala", size=1).entries == {2: ["Nimal"], 3: ["Kamala"]}


@pytest.mark.parametrize(
    ("content", "faults"),
    [
        (b"A1,B1\n\nRuwan\nX,Y,Z", ["Row 3: “Ruwan” should be two", "Row 4: “X, Y, Z” should"]),
        (b"A,B\nC,D\nX,Y,Z", ["Row 3: “X, Y, Z” should be two"]),
        (b"Lions,A,B\nCubs,C,D", ["Add a header row", "Row 1: “Lions", "Row 2: “Cubs"]),
        (b"????,Kamala", ["Row 1: “????” is not a name."]),
        (b"First name,Surname\nNimal,Perera", ["Row 1: Put each player’s whole name in one"]),
        (b"Player 1,Player 2\n", ["The list has no names in it."]),
        (b"PK\x03\x04 cut short", ["That file cannot be read."]),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0", ["That file cannot be read."]),
        (b"A,B\n" * 3000, ["A tournament takes at most 256 pairs."]),
    ],
    ids=range(9),
)
def test_a_fault_is_named_with_its_row(content, faults):
    with pytest.raises(ValidationError) as raised:
        read_file(content)
    assert all(map(str.startswith, raised.value.messages, faults))
    assert len(raised.value.messages) == len(faults)
