"""The units that a question names, each with the army and owner that stand next to its name."""

from dataclasses import dataclass, field

from rozjemca_engine.hex import LINK_EFFECTS, TILES, Tile
from rozjemca_service.assistant.reading.lexicon import Role
from rozjemca_service.assistant.reading.terms import EPITHETS, OWNERS, Term, Terms
from rozjemca_service.assistant.situation import PLAYERS, is_a_netter


@dataclass(eq=False, slots=True)
class Mention:
    """One unit, with every place where the question names it. No tiles means any unit."""

    terms: list[Term]
    tiles: list[Tile]
    army: str | None = None
    owners: set[Role] = field(default_factory=set)
    markers: list[str] = field(default_factory=list)
    wounds: int = 0
    wounds_guessed: bool = False

    @property
    def is_medic(self) -> bool:
        return bool(self.tiles) and all(LINK_EFFECTS["medic"] in tile.module for tile in self.tiles)

    @property
    def is_netter(self) -> bool:
        return bool(self.tiles) and all(map(is_a_netter, self.tiles))

    @property
    def is_hq(self) -> bool:
        return bool(self.tiles) and all(tile.kind == "hq" for tile in self.tiles)


def find_mentions(terms: Terms, effect: str) -> list[Mention]:
    mentions: list[Mention] = []
    for term in terms.of(Role.UNIT):
        army = _claim_army(terms, term)
        tiles = [TILES[tile] for tile in term.tiles]
        same = next((m for m in mentions if _is_the_same(m, tiles, army)), None)
        if same is None:
            mentions.append(same := Mention([], tiles))
        same.terms.append(term)
        same.tiles = [tile for tile in same.tiles if tile in tiles]
        same.army = same.army or army
        same.owners |= owners_of(terms, term)
    return mentions or _objects_by_army(terms, effect)


def _is_the_same(mention: Mention, tiles: list[Tile], army: str | None) -> bool:
    armies = {army, mention.army} - {None}
    return len(armies) <= 1 and any(tile in mention.tiles for tile in tiles)


def _claim_army(terms: Terms, unit: Term) -> str | None:
    """The army in "Sztab Molocha" or "Moloch HQ". Its term is used up."""
    after = terms.after(unit, {Role.WITH, Role.ENEMY, Role.MINE})
    before = terms.before(unit)
    owning = {TILES[tile].army for tile in unit.tiles}
    # In "…w Blokera Borgo rzuca granat" the army is the subject of what follows.
    acts = after is not None and terms.precedes(after, Role.PLAY, Role.SHOOT, Role.EFFECT)
    if after and after.role is Role.ARMY and (after.value in owning or not acts):
        terms.drop(*terms.between(unit, after), after)
        return after.value
    is_named_first = before is not None and before.role is Role.ARMY and before.value in owning
    if before and is_named_first and not terms.follows(before, Role.EFFECT, Role.TRAP):
        terms.drop(before)
        return before.value
    return None


def _objects_by_army(terms: Terms, effect: str) -> list[Mention]:
    """Dancer's only units are its Objects, so the army's name names one."""
    for term in terms.of(Role.ARMY):
        units = [t for t in TILES.values() if t.army == term.value and t.kind != "instant"]
        if term.value not in PLAYERS[effect] and all(tile.kind == "object" for tile in units):
            term.role = Role.UNIT
            return [Mention([term], units, term.value)]
    return []


def owners_of(terms: Terms, term: Term) -> set[Role]:
    """Whose a thing is said to be: "mój Medyk", "Medyk przeciwnika"."""
    before = terms.before(term, EPITHETS - OWNERS | {Role.TRAP})
    after = terms.after(term, {Role.ARMY})
    owners = {before.role} if before and before.role in OWNERS and _is_epithet(before) else set()
    if after and after.role is Role.ENEMY and after.text.endswith("a"):
        owners.add(Role.ENEMY)
    return owners


def _is_epithet(owner: Term) -> bool:
    """Not the subject in "przeciwnik snajperem…", nor the genitive in "snajper wroga Sida…"."""
    return owner.role is not Role.ENEMY or owner.text.startswith(("wrogi", "cudz", "enemy"))
