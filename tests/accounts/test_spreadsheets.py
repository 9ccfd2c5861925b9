from accounts.spreadsheets import csv_download


def test_text_is_never_a_formula_and_a_number_stays_a_number():
    download = csv_download("names.csv", [["=1+1", "නිමල්, S", -3]])
    assert download.content == '\ufeff\'=1+1,"නිමල්, S",-3\r\n'.encode()
