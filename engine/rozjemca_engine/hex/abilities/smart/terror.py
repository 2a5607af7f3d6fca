"""Terror: in their next turn, the other armies put no tile on the board."""

from rozjemca_engine.hex.abilities.common.actions import playing
from rozjemca_engine.hex.state import Ability, Deed, Game, Key, Rank, cite
from rozjemca_engine.hex.state.events import IllegalActionError

TERROR_FOUNDATION = cite("hex.smart.terror.podloze", "base")
TERROR_DURATION = cite("hex.smart.terror.czas", "interpretation")
TERROR_MANY_PLAYERS = cite("hex.smart.terror.wielu-graczy", "base")
TERROR_TRAPS = cite("hex.smart.terror.pulapki", "interpretation")

# Whose Terror still binds in this turn, although its victim has played one of their own.
_EARLIER = "earlier_terror"


class Terror(Ability):
    id = instant = "terror"
    rule = cite("hex.smart.terror", "base")
    icon = "M-8 0a8 8 0 1 0 16 0A8 8 0 1 0-8 0M-5.6-5.6 5.6 5.6"
    actions = (playing(id),)
    keys = (
        Key("position", id, {"army": "army", "started": bool}),
        Key("position", _EARLIER, "army"),
    )

    def run(self, game: Game, deed: Deed) -> None:
        keys = game.table.keys
        event = game.report(Rank.NOTABLE, "terror.played", self.rule, army=deed.army)
        if (current := keys.get(self.id)) and current["army"] != deed.army:
            keys[_EARLIER] = current["army"]
        elif current and not current["started"]:
            event.add("terror.no_longer", TERROR_DURATION)
        keys[self.id] = {"army": deed.army, "started": False}

    def imposed_on(self, game: Game, army: str) -> str | None:
        """The army whose Terror binds `army`."""
        keys = game.table.keys
        players = (keys.get(self.id, {}).get("army"), keys.get(_EARLIER))
        return next((player for player in players if player and player != army), None)

    def forbid(self, game: Game, army: str, key: str, *cited: str) -> None:
        """The action is illegal if Terror binds `army`. The message `key` takes its player."""
        if player := self.imposed_on(game, army):
            raise IllegalActionError(key, *cited, self.rule, army=player)

    def before_action(self, game: Game, deed: Deed) -> None:
        verb = deed.action.fixed["do"]
        if verb == "place":
            self.forbid(game, deed.army, "illegal.terror_unit")
        elif verb == "foundation":
            self.forbid(game, deed.army, "illegal.terror_foundation", TERROR_FOUNDATION)
        elif verb == "arm" and self.imposed_on(game, deed.army):
            game.tell("terror.traps_allowed", TERROR_TRAPS)

    def at_turn_end(self, game: Game) -> None:
        keys = game.table.keys
        keys.pop(_EARLIER, None)
        if game.is_over or not (current := keys.pop(self.id, None)):
            return
        army = current["army"]
        if not current["started"]:
            keys[self.id] = {"army": army, "started": True}
            event = game.tell("terror.starts", self.rule, army=army)
            if game.tally.battles:
                event.add("terror.outlasts_battle", TERROR_DURATION)
            return
        event = game.tell("terror.ends", self.rule, army=army)
        if len(game.armies | {army}) > 2:
            event.cite(TERROR_MANY_PLAYERS)
            game.leave_out("gap.terror_end")


TERROR = Terror()
