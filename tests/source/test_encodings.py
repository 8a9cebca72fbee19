"""Bytes become the text that was saved, however short or odd it is."""

import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import colt_leaflet
from colt_leaflet.diagnostics import Report
from colt_leaflet.source.files import read_source
from colt_leaflet.source.workspace import Workspace

from helpers import PIG

WESTERN = ["é", "Café", "Œuf €", "ÉÈÀÇÜÖÄ", "£5", "“Pig”", "½ × 2…", "•••", "ß", "Niño’s"]
OTHER = ["🎲♥♠", "将棋", "Шашки", "שש בש", "หมากรุก"]
STARTS = ["title: ", "# ------\ntitle: ", "\n", "", "# coding: latin-2\n", "charset=koi8-r "]
UNICODE = [
    (b"", "utf-8"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
]


def texts(words):
    rest = st.lists(st.sampled_from(words), min_size=1, max_size=4).map(" ".join)
    return st.tuples(st.sampled_from(STARTS), rest).map("".join)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("saved") / "game.yaml"

    def text_and_codes(data):
        path.write_bytes(data)
        report = Report()
        lines = read_source(Workspace(), path, report).lines
        return "\n".join(lines), [found.code for found in report]

    return text_and_codes


@settings(max_examples=300)
@given(texts(WESTERN + OTHER), st.sampled_from(UNICODE))
def test_unicode_is_never_taken_for_anything_else(read, text, how):
    mark, encoding = how
    assert read(mark + text.encode(encoding)) == (text, [])


@settings(max_examples=200)
@given(texts(WESTERN), st.sampled_from([b"", codecs.BOM_UTF8]))
def test_windows_1252_is_read_from_a_single_accent(read, text, mark):
    text = f"{PIG}#{text}"  # a word or two alone may pass for another script
    assert read(mark + text.encode("cp1252")) == (text, ["encoding"])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Name,Cost\nMill,£5", "cp1252"),
        ("Name,Cost\nNaïve,½", "cp1252"),
        ("Karte;Größe\nMühle;2", "cp1252"),
        ("Carte;Coût\nÉpée;2", "cp1252"),
        ("Carta;Daño\nCañón;2", "cp1252"),
        ("Карта;Цена\nМельница;1", "cp1251"),
        ("Κάρτα;Τιμή\nΜύλος;1", "cp1253"),
        ("Kart;Değer\nDeğirmen;2\nKılıç;3", "cp1254"),
        ("קלף,מחיר\nטחנה,1", "cp1255"),
        ("بطاقة,سعر\nطاحونة,1", "cp1256"),
        ("การ์ด,ราคา\nโรงสี,1", "cp874"),
        ("名前,コスト\n風車,1", "cp932"),
        ("이름,비용\n방앗간,1", "cp949"),
        ("名称,费用\n磨坊,1", "gbk"),
        ("名稱,費用\n磨坊,1", "cp950"),
    ],
)
def test_a_short_list_in_a_windows_code_page_is_read_with_a_warning(read, text, encoding):
    assert read(text.encode(encoding)) == (text, ["encoding"])


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_needs_no_mark(read, encoding):
    assert read(f"{PIG}# Café".encode(encoding)) == (f"{PIG}# Café", [])


def test_a_byte_that_is_in_no_such_encoding_is_pointed_out(tmp_path):
    (tmp_path / "game.yaml").write_bytes(PIG.encode().replace(b"Pig", b"P\x81g"))
    found = colt_leaflet.check(tmp_path, quick=True)[0]
    assert (found.code, found.line, found.column) == ("encoding", 1, 9) and "UTF-8" in found.hint
