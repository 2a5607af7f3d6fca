"""Korzenie: a Foundation that passes the Macierz on, and that no module can link to."""

from rozjemca_engine.hex.state import Ability, Game, cite
from rozjemca_engine.hex.state.board import AROUND
from rozjemca_engine.hex.state.influence import Influence


class Roots(Ability):
    id = foundation = "korzenie"
    spellings = ("roots", "korzen")
    rule = cite("hex.neodzungla.korzenie", "base")
    icon = (
        "M0-24V-12M0-12Q-14-12-22 2M0-12Q14-12 22 2M0-12Q-5-4-7 6M0-12Q5-4 7 6M-13-8l-9-6M13-8l9-6"
    )
    colour = "#a9c47f"

    def explains(self, game: Game, before: Influence | None) -> None:
        table = game.table
        for module in () if before else table.active.values():
            linked = (AROUND[module.cell][way] for way, link in module.face.links if link.friendly)
            for cell in linked:
                laid = table.foundations.get(cell)
                if laid == (module.side, self) and cell not in table.units:
                    game.tell("roots.no_link", self.rule, module=module, at=cell)


ROOTS = Roots()
