"""For each genre, its names in a link and the parts of the link's body."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from deduce.formats.puzzlink import codes
from deduce.formats.puzzlink.kakuro import Sums
from deduce.formats.puzzlink.parts import Blocks, Borders, Cells, Centres, Count, Labels, Part, RegionNumbers, Sides


@dataclass(frozen=True)
class Kind:
    # The first is the one that is written.
    names: tuple[str, ...]
    parts: tuple[Part, ...]
    # Flags that change only the picture.
    harmless_flags: str = ""
    # Flags that change the rules, and how.
    rule_flags: Mapping[str, str] = field(default_factory=dict)
    # Flags that mark another way of writing the body.
    old_forms: Mapping[str, tuple[Part, ...]] = field(default_factory=dict)
    # The rows, and the columns, that the link's size leaves out.
    rim: int = 0


_NUMBERS = (Cells(),)
_STRICT_BORDERS = Borders(counts_every_border=True)

KINDS = {
    "slitherlink": Kind(
        ("slither", "slitherlink"), (Cells(codes.LOOP_COUNTS),), rule_flags={"f": "the loop visits every dot"}
    ),
    "masyu": Kind(("mashu", "masyu", "pearl"), (Cells(codes.CIRCLES),), rule_flags={"f": "the loop visits every cell"}),
    "hashi": Kind(("hashi", "hashikake", "bridges"), _NUMBERS),
    "galaxies": Kind(("tentaisho",), (Centres(),)),
    "sudoku": Kind(("sudoku",), (Cells(ignores_untold=True),)),
    "akari": Kind(("akari", "lightup", "bijutsukan"), (Cells(codes.WALL_COUNTS),)),
    "cave": Kind(("cave", "bag"), _NUMBERS),
    "country-road": Kind(
        ("country",), (_STRICT_BORDERS, RegionNumbers()), rule_flags={"e": "the loop may miss regions"}
    ),
    "easy-as-abc": Kind(
        ("easyasabc",),
        (Count("letters"), Sides(), Cells(is_optional=True, refused=r"[0?]", reason="which is not a letter")),
    ),
    "heyawake": Kind(("heyawake", "heyawacky"), (_STRICT_BORDERS, RegionNumbers())),
    "hitori": Kind(("hitori",), (Cells(codes.HITORI, is_whole=True),)),
    "kakuro": Kind(("kakuro",), (Sums(),), rim=1),
    "kurodoko": Kind(("kurodoko",), _NUMBERS),
    "lits": Kind(("lits",), (_STRICT_BORDERS,), harmless_flags="c", old_forms={"d": (Labels(),)}),
    "minesweeper": Kind(("mines",), _NUMBERS),
    "nonogram": Kind(("nonogram",), (Blocks(),)),
    "norinori": Kind(("norinori",), (Borders(),)),
    "nurikabe": Kind(("nurikabe",), _NUMBERS),
    "nurimisaki": Kind(("nurimisaki",), _NUMBERS),
    "ripple-effect": Kind(("ripple", "hakyukoka"), (Borders(), Cells(ignores_untold=True))),
    "simple-loop": Kind(("simpleloop",), (Cells(codes.WALLS, is_whole=True),)),
    "star-battle": Kind(("starbattle",), (Count("stars"), Borders())),
    "tapa": Kind(("tapa",), (Cells(codes.TAPA),)),
    "tents": Kind(("tents",), (Sides(("top", "left")), Cells(codes.TREES))),
    "towers": Kind(("skyscrapers", "skyscraper", "building"), (Sides(), Cells(is_optional=True, ignores_untold=True))),
    "yajilin": Kind(
        ("yajilin", "yajirin"),
        (Cells(codes.ARROWS, refused=r"[0-9]+", reason="a number with no arrow"),),
        harmless_flags="b",
        rule_flags={"o": "every shaded cell lies outside the loop"},
    ),
    "yin-yang": Kind(("yinyang",), (Cells(codes.CIRCLES),)),
}
