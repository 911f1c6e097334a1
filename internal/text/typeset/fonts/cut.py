"""Cuts the embedded Japanese and Chinese fonts, and those of the tests, from Debian's Noto fonts, and the phones' from Rubik.

Run it with "make fonts". The same catalogues and the same Noto give the same bytes.
"""

import pathlib

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = pathlib.Path(__file__).parent
WORDS = HERE.parent.parent / "words"
TEST_FONTS = HERE.parent.parent.parent / "testkit" / "playtest" / "testdata" / "fonts"
PAGE = HERE.parent.parent.parent / "phones" / "page"
NOTO = pathlib.Path("/usr/share/fonts")
CJK = NOTO / "opentype" / "noto" / "NotoSansCJK-Bold.ttc"
JAPANESE, KOREAN, CHINESE = 0, 1, 2  # places in that collection


def span(first, last):
    return {chr(code) for code in range(ord(first), ord(last) + 1)}


def cut(source, number, characters, target, features=()):
    options = subset.Options(layout_features=list(features), hinting=False, desubroutinize=True, name_IDs=[0, 1, 2, 13, 14])
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE"]
    font = TTFont(source, fontNumber=number, recalcTimestamp=False)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(characters))
    subsetter.subset(font)
    font.flavor = "woff2" if target.suffix == ".woff2" else None
    font.save(target)
    print(f"{target.name}: {len(font.getBestCmap())} characters, {target.stat().st_size} bytes")


def characters_of(paths):
    return set("".join(path.read_text(encoding="utf-8-sig") for path in paths))


in_rubik = {chr(code) for code in TTFont(HERE / "Rubik-Bold.ttf").getBestCmap()}
# The Go files hold the languages' own names and the name picker's letters.
in_code = characters_of(path for path in WORDS.glob("*.go") if not path.name.endswith("_test.go"))
always = set(" …—“”\u3000、。々「」『』・！（），：；？～日本語简体中文")
kana = span("ぁ", "ゖ") | span("ァ", "ヾ")

for code, number, extra in [("ja", JAPANESE, kana), ("zh-Hans", CHINESE, set())]:
    wanted = characters_of(WORDS.glob(f"catalogues/{code}.po")) | (in_code - kana)
    cut(CJK, number, (wanted - in_rubik) | always | extra, HERE / f"NotoSansCJK-Bold-{code}.otf")

# A phone has fonts of its own for every other script.
european = span(" ", "ž") | span("Ѐ", "џ") | span("–", "›") | set("−")
cut(HERE / "Rubik-Bold.ttf", 0, european, PAGE / "rubik.woff2", features=["kern", "tnum"])

# These stand in for a computer's own fonts, with no more than the names in the tests.
TEST_FONTS.mkdir(parents=True, exist_ok=True)
cut(CJK, JAPANESE, "李雷骨鬱", TEST_FONTS / "japanese.otf")
cut(CJK, CHINESE, "李雷骨鬱", TEST_FONTS / "chinese.otf")
cut(CJK, KOREAN, "김민준李雷骨鬱", TEST_FONTS / "korean.otf")
for script, names in [("Devanagari", "प्रिया लक्ष्मी कि"), ("Thai", "น้ำผึ้ง สมชาย\u0e4d"), ("Arabic", "عائشہ"), ("", "Ελένη Việt")]:
    source = NOTO / "truetype" / "noto" / f"NotoSans{script}-Bold.ttf"
    cut(source, 0, names, TEST_FONTS / f"{script.lower() or 'greek'}.ttf", features=["*"])
