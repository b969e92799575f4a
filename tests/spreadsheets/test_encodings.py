import pytest
from faker import Faker

from casino.core.spreadsheets.reading import Wanted, read_file
from games.refusals import Invalid


def saved(names, encoding):
    return "".join(["Name,DOB\n", *(f"{name},1980-03-24\n" for name in names)]).encode(encoding)


def read(content, **options):
    file = read_file(content, [Wanted("name")], **options)
    return [row["name"] for row in file.rows], file.encoding


def people(locale, many, encoding):
    invent = Faker(locale)
    invent.seed_instance(1)
    names = (f"{invent.first_name()} {invent.last_name()}" for _ in range(many))
    return [" ".join(name.encode(encoding, "ignore").decode(encoding).split()) for name in names]


@pytest.mark.parametrize(
    ("locale", "encoding"),
    [
        *(("es_MX", each) for each in ("cp1252", "mac_roman", "cp850", "utf-8", "utf-16-le")),
        *(("de_DE", each) for each in ("cp1252", "mac_roman", "cp850", "utf-8-sig", "utf-32")),
        *(("pl_PL", "cp1250"), ("cs_CZ", "cp1250"), ("tr_TR", "cp1254"), ("fr_FR", "cp1252")),
        *(("ru_RU", "cp1251"), ("el_GR", "cp1253"), ("ja_JP", "cp932"), ("ko_KR", "cp949")),
        *(("zh_CN", "gb18030"), ("zh_TW", "cp950")),
    ],
)
def test_a_list_of_ordinary_size_is_read_whole(locale, encoding):
    names = people(locale, 300, encoding)
    assert read(saved(names, encoding))[0] == names


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_one_accent_at_the_end_of_a_long_list_is_read(encoding):
    names = [*["Ann Lee"] * 20_000, "José Muñoz"]
    assert read(saved(names, encoding)) == (names, encoding)


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp1250", "Přemysl Kovář"),
        ("cp1250", "Michał Wałęsa"),
        ("cp1252", "Seán O’Brien"),
        ("cp1254", "Işıl Yıldız"),
        ("mac_roman", "Lucía Muñoz"),
        ("cp1251", "Смирнова Елена Анатольевна"),
    ],
)
def test_one_name_is_often_enough(encoding, name):
    assert read(saved([name], encoding))[0] == [name]


@pytest.mark.parametrize(
    ("said", "shown"),
    [("Windows-1252", "cp1252"), ("macintosh", "mac-roman"), ("latin1", "iso8859-1")],
)
def test_a_stated_encoding_is_used_and_shown(said, shown):
    names = ["José Müller", "Zoë Núñez"]
    assert read(saved(names, said), encoding=said) == (names, shown)


def test_the_marks_that_begin_and_end_a_file_are_not_text():
    assert read(b'\xef\xbb\xbf"Name"\nAnn Lee\n\x1a', encoding="utf-8")[0] == ["Ann Lee"]
    assert read(b"Name\nAnn Lee\n\x1a")[0] == ["Ann Lee"]


@pytest.mark.parametrize(
    ("said", "code"),
    [("utf-8", "unreadable_file"), ("klingon", "unknown_encoding"), ("zlib", "unknown_encoding")],
)
def test_a_stated_encoding_that_cannot_be_right_is_refused(said, code):
    with pytest.raises(Invalid, match=said) as refused:
        read(saved(["José Müller"], "cp1252"), encoding=said)
    assert refused.value.code == code
