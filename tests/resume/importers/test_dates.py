import pytest

from appliedin.resume.importers.dates import find_dates


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("Sept. 2018 – Present", "2018-09", ""),
        ("2019-2021", "2019", "2021"),
        ("2015-16", "2015", "2016"),
        ("2019-03 - 2021-11", "2019-03", "2021-11"),
        ("May - August 2020", "2020-05", "2020-08"),
        ("Nov – Feb 2020", "2019-11", "2020-02"),
        ("Jan '19 to Mar '21", "2019-01", "2021-03"),
        ("Summer 2019", "2019", "2019"),
        ("03/04/2019 – 25/06/2020", "2019", "2020-06"),
        ("seit 01.03.2020", "2020-03", ""),
        ("de février 2018 à août 2019", "2018-02", "2019-08"),
        ("enero de 2020 - actualidad", "2020-01", ""),
        ("Mrz. 2019 bis heute", "2019-03", ""),
        ("ab 04/2021", "2021-04", ""),
        ("févr. 2019 – août 2020", "2019-02", "2020-08"),
        ("enero del 2019 hasta la actualidad", "2019-01", ""),
        ("set/2019 até dez/2021", "2019-09", "2021-12"),
        ("marco de 2022 - atualmente", "2022-03", ""),
    ],
)
def test_a_date_is_as_exact_as_it_is_written(text, start, end):
    assert find_dates(text)[:2] == (start, end)


@pytest.mark.parametrize("text", ["Saved $2000", "Grew 2000%", "Served 2000+ people", "ISO 9001"])
def test_amounts_are_not_dates(text):
    assert find_dates(text) is None
