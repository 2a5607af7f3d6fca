"""An action in a few Polish words, for the list of what was played."""

from typing import assert_never

from rozjemca_engine.hex import terms
from rozjemca_engine.hex.scenario import actions, tile_of
from rozjemca_engine.hex.wording import army_name
from rozjemca_engine.polish import listed
from rozjemca_service.drawing.description import printed_name


def action_label(action: actions.AnyAction) -> str:  # noqa: C901 - one flat case for each action
    match action:
        case actions.Place():
            return f"Wystawienie: {printed_name(tile_of(action.tile))} na {action.at}"
        case actions.Move():
            return _move(action)
        case actions.Push():
            return f"Odepchnięcie: {action.origin} odpycha {action.target}"
        case actions.Arm():
            return (
                f"Pułapka z {'Wyrzutni' if action.by == 'launcher' else 'Taktyki'} na {action.at}"
            )
        case actions.Implant():
            return f"Wszczep na {action.at} obraca Sztab"
        case actions.Withdraw():
            return f"Wycofanie na {action.target}"
        case actions.Sniper():
            return f"Snajper {army_name(action.army).gen} na {action.target}"
        case actions.Grenade():
            return f"Granat {army_name(action.army).gen} na {action.target}"
        case actions.Bomb():
            return f"Bomba {army_name(action.army).gen} na {action.at}"
        case actions.SmallBomb():
            return f"Mała bomba {army_name(action.army).gen} na {listed(action.cells)}"
        case actions.LayFoundation():
            return f"{terms.FOUNDATION_NAMES[action.kind]} na {action.at}"
        case actions.Shift():
            return f"Ruchome piaski z {action.origin} na {action.to}"
        case actions.Battle():
            return _battle(action)
        case actions.EndTurn():
            return "Koniec tury"
        case actions.LastTile():
            return "Dobrano ostatni żeton"
        case _:
            assert_never(action)


def _move(move: actions.Move) -> str:
    source = "Ruch" if move.by == "tile" else "Zdolność"
    if move.to is None:
        return f"{source}: obrót na {move.origin}"
    return f"{source}: z {move.origin}{f' przez {move.via}' if move.via else ''} na {move.to}"


def _battle(battle: actions.Battle) -> str:
    if battle.sandstorm:
        return f"Burza Piaskowa na {battle.sandstorm}"
    if battle.tiebreak:
        return "Dogrywka"
    return "Ostatnia Bitwa" if battle.final else "Bitwa"
