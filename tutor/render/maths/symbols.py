"""What each macro and character stands for."""

from tutor.render.glyphs import GREEK
from tutor.render.maths.nodes import Role, Symbol

_NAMED: dict[Role, str] = {
    "name": "varepsilon ε varphi φ vartheta θ ell ℓ infty ∞ square □ Box □ top T intercal T "
    "emptyset ∅ varnothing ∅ dagger † prime ′ checkmark ✓ vdots ⋮ ddots ⋱ _ _ # # & &",
    "word": "dots … ldots … cdots ⋯ dotsc … dotsb ⋯ forall ∀ exists ∃",
    "operator": "sum Σ Sigma Σ prod Π int ∫",
    "prefix": "partial ∂ nabla ∇ $ $ surd √",
    "postfix": "% % degree °",
    "binary": "cdot · times × div ÷ pm ± mp ∓ ast * star * circ ∘ odot ⊙ cup ∪ cap ∩ bullet •",
    "relation": "le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ ne ≠ neq ≠ lt < gt > ll ≪ gg ≫ "
    "approx ≈ simeq ≈ equiv ≡ sim ∼ propto ∝ in ∈ notin ∉ subset ⊂ subseteq ⊆ perp ⊥ mid | "
    "to → rightarrow → longrightarrow → leftarrow ← gets ← leftrightarrow ↔ mapsto ↦ coloneqq := "
    "Rightarrow ⇒ Longrightarrow ⇒ implies ⇒ Leftarrow ⇐ Leftrightarrow ⇔ iff ⇔ "
    "Longleftrightarrow ⇔ uparrow ↑ downarrow ↓",
    "comma": "colon :",
    "open": "{ { lbrace { lbrack [ langle ⟨ lfloor ⌊ lceil ⌈ lvert | lVert ‖",
    "close": "} } rbrace } rbrack ] rangle ⟩ rfloor ⌋ rceil ⌉ rvert | rVert ‖",
}
_FUNCTIONS = (
    "log ln lg exp sin cos tan sinh cosh tanh det dim Pr arg min max lim sup inf argmin argmax"
)
_SPACES = {",": 1, ":": 1, ";": 1, " ": 1, "\n": 1, "enspace": 1, "quad": 3, "qquad": 6}

BARS = {"|": Symbol("|", "relation"), "‖": Symbol("‖", "relation")}  # until a partner is found
MACROS: dict[str, Symbol] = {
    **{name: Symbol(letter, "name") for letter, name in GREEK.items()},
    **{
        name: Symbol(text, role)
        for role, pairs in _NAMED.items()
        for name, text in zip(pairs.split()[::2], pairs.split()[1::2], strict=True)
    },
    **{name: Symbol(name, "function") for name in _FUNCTIONS.split()},
    **{name: Symbol(" " * width, "space") for name, width in _SPACES.items()},
    "vert": BARS["|"], "Vert": BARS["‖"], "|": BARS["‖"],
}  # fmt: skip

_TYPED: dict[Role, str] = {
    "binary": "+−/", "relation": "=:", "comma": ",;.", "open": "([", "close": ")]",
    "postfix": "!", "number": "?½¼¾",
}  # fmt: skip
CHARACTERS: dict[str, Symbol] = {
    **{symbol.text: symbol for symbol in MACROS.values()},
    **{text: Symbol(text, role) for role, texts in _TYPED.items() for text in texts},
    **BARS,
    "-": Symbol("−", "binary"), "~": MACROS[" "], "∑": MACROS["sum"], "∏": MACROS["prod"],
}  # fmt: skip

WITH_LIMITS = frozenset({"Σ", "Π", "min", "max", "lim", "sup", "inf", "argmin", "argmax"})
# Words that authors write as \text and mean as more than a name.
WORD_ROLES: dict[str, Role] = {
    **dict.fromkeys(("if", "and", "or", "for", "so", "where", "when", "with"), "phrase"),
    **dict.fromkeys(("var", "cov", "corr", "sd", "sign", "mean", "median", "rank"), "function"),
}

ACCENT_MACROS = {
    "hat": "\u0302", "widehat": "\u0302", "tilde": "\u0303", "widetilde": "\u0303",
    "bar": "\u0304", "overline": "\u0304", "dot": "\u0307",
}  # fmt: skip
FRACTIONS = ("frac", "dfrac", "cfrac", "tfrac")
TEXTS = ("text", "textrm", "textbf", "textit", "texttt", "mbox", "operatorname")
UPRIGHT = ("mathrm", "mathit", "mathsf", "mathtt")
FONTS = ("mathbf", "boldsymbol", "bm", "mathcal", "mathscr", "mathbb", "vec", "underline")
IGNORED = frozenset(
    {"!", "displaystyle", "textstyle", "limits", "nolimits", "nonumber", "middle", "hline"}
    | {size + side for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r", "m")}
)
MATRICES = {
    "matrix": ("", ""), "array": ("", ""), "bmatrix": ("[", "]"), "pmatrix": ("(", ")"),
    "vmatrix": ("|", "|"),
}  # fmt: skip
ENVIRONMENTS = (*MATRICES, "cases", "aligned", "align", "align*", "split", "gathered")
KNOWN = (
    *MACROS, *ACCENT_MACROS, *FRACTIONS, *TEXTS, *UPRIGHT, *FONTS, *sorted(IGNORED),
    "sqrt", "boxed", "underbrace", "overbrace", "overset", "underset", "stackrel", "left", "right",
)  # fmt: skip
