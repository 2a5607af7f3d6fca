"""Every action that the engine declares has a button, and the page's own script can build it."""

import re
from importlib.resources import files

from rozjemca_engine.hex import ARMIES, Scenario, position_keys
from rozjemca_engine.hex.abilities import ABILITIES
from rozjemca_engine.hex.catalogue import ACTIONS
from rozjemca_engine.validation import parse
from tests.service.pages.board.editor import unit

# A player who answers each question, or with `isBrief` leaves out whatever may be left out.
BUILD_ALL = """async (armies) => {
  const folder = document.querySelector('script[src$="board/main.js"]').src.replace("main.js", "");
  const [{ build }, { config }, { loadArmy }] = await Promise.all(
    ["actions", "config", "tiles"].map((name) => import(`${folder}${name}.js`)),
  );
  const player = (card, isBrief) => {
    const cells = ["c3", "c2", "c1", "d1", "d2", "b1", "b2", "a1"];
    const leave = (others = {}) =>
      Object.values(others).includes(null) && (isBrief || !cells.length);
    return {
      armies: [card.army],
      cell: async (_, { others } = {}) => (leave(others) ? null : (cells.shift() ?? "c4")),
      facing: async (_, __, { others } = {}) => (leave(others) ? null : "S"),
      tile: async () => card,
      kind: async (_, kinds) => kinds[0].id,
      one: async (_, options) => options.at(isBrief ? -1 : 0)[1],
      preview() {},
    };
  };
  const built = [];
  const play = async (army, offer, card) => {
    for (const isBrief of [false, true]) {
      built.push([army, offer.button, await build(offer, player(card, isBrief), { units: [] })]);
    }
  };
  const common = Object.values(config.actions).flat();
  for (const army of armies) {
    const { tiles, actions } = await loadArmy(army);
    for (const offer of actions) await play(army, offer, tiles.at(-1));
    for (const card of tiles) if (card.placing.length) await play(army, common[0], card);
  }
  for (const offer of common) await play("", offer, (await loadArmy(armies[0])).tiles[0]);
  return built;
}"""


def test_every_declared_action_is_built_from_its_buttons_questions(editor, page):
    editor.open({"units": [unit("moloch/sztab", "c3")]})
    meanings = {}
    for army, button, action in page.evaluate(BUILD_ALL, list(ARMIES)):
        (deed,) = parse(Scenario, {"actions": [action]}).deeds()
        meanings.setdefault((army, button), set()).add(deed.action.id)
    assert {label: ids for label, ids in meanings.items() if len(ids) > 1} == {}
    assert set().union(*meanings.values()) == {action.id for _, action in ACTIONS}


def test_every_position_key_is_labelled():
    bare = [
        (key.name, part)
        for key in position_keys()
        for part, label in key.labels.items()
        if label == (part or key.name)
    ]
    assert bare == []


def test_the_pages_script_names_no_ability():
    declared = (each for each in ABILITIES if ".abilities." in type(each).__module__)
    ids = {id for each in declared for id in (each.id, *(action.id for action in each.actions))}
    scripts = (files("rozjemca_service") / "static/board").iterdir()
    words = {
        word for file in scripts for word in re.findall(r'"([\w-]+)"', file.read_text("utf-8"))
    }
    # "object" is also JavaScript's own word.
    assert ids & words <= {"object"}
