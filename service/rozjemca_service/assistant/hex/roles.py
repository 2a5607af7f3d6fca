"""The headings of words.yaml, in the groups that the grammar treats alike."""

NAMES = ("unit", "tool", "trap")
PRONOUNS = ("him", "he", "which")
ADJECTIVES = (
    "mine", "theirs", "own", "army", "netted", "marked", "wounded", "healthy", "free", "adjacent",
)  # fmt: skip
PREPOSITIONS = ("on", "from", "through", "with", "without", "near", "behind", "between", "versus")
MOVEMENTS = ("enter", "place", "move", "push", "turn")
VERBS = (
    *MOVEMENTS, "strike", "harm", "suffer", "nets", "is", "has", "link", "outcome", "blast", "play",
    "guard", "posture", "away", "may", "dead",
)  # fmt: skip

# Each of these has a method of its name, and they are read in this order.
NETTINGS = ("nets", "freed", "over", "dead")
HOLDS = ("netted", "marked", "free")
CONDITIONS = ("lost", "wounded", "healthy", "link", "guard", "outside", "lives")
DEEDS = ("tool", "trap", *MOVEMENTS)
SPOTS = ("blocked", "rim")
BLOWS = ("mutual", "strike", "harm", "suffer", "outcome", "versus", "away")
POSTURES = ("blast", "near", "posture")
BEARINGS = ("between", "through", "behind", "side", "close", "adjacent", "far", "hex")

STATES = (*HOLDS, *CONDITIONS)
FIGHTS = (*BLOWS, *POSTURES)

# Unless the grammar has taken it, such a word may change everything.
WEIGHTY = (
    *NETTINGS, *STATES, *DEEDS, *FIGHTS, *BEARINGS, *SPOTS,
    "not", "without", "number", "past", "beyond", "army", "fallout", "snare", "own", "instead",
)  # fmt: skip
# These ask what becomes of a tile, or whether a deed is allowed.
ASKING = ("outcome", "harm", "suffer", "may", "guard", "blast", "fallout")
