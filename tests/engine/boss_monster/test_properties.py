from copy import deepcopy

from hypothesis import given, settings
from hypothesis import strategies as st

from rozjemca_engine.boss_monster import bait, score
from rozjemca_engine.boss_monster.terms import HEROES

TREASURES = ["cleric", "mage", "fighter"]
# Few values, close to the thresholds, so that ties and endings are common.
XP = st.sampled_from([100, 400, 475, 900])
MAYBE_XP = st.none() | XP
COUNTS = {
    "souls": st.sampled_from([0, 1, 8, 9, 10, 11]),
    "wounds": st.sampled_from([0, 1, 4, 5, 6]),
}
ICONS = st.fixed_dictionaries(dict.fromkeys(TREASURES, st.integers(0, 2)))
HERO = st.one_of(
    st.sampled_from(TREASURES),
    st.sampled_from(HEROES.names),
    st.permutations(TREASURES).map(lambda order: order[:2]),
)


@st.composite
def seats(draw, xp=MAYBE_XP, **keys):
    player = st.fixed_dictionaries(COUNTS | {"xp": xp} | keys)
    players = [{"name": name} | draw(player) for name in "ABCDEF"[: draw(st.integers(2, 6))]]
    for other in players[1:]:
        other["eliminated"] = len(players) < 5 and draw(st.integers(0, 4)) == 4
    return players


def turns(**keys):
    return st.fixed_dictionaries(
        {
            "players": seats(**keys),
            "heroes_exhausted": st.booleans(),
            "edition": st.sampled_from(["classic", "early", "anniversary"]),
        }
    )


def phases(**keys):
    town = st.lists(HERO, max_size=14) | st.integers(0, 13).map(lambda count: ["mage"] * count)
    return st.fixed_dictionaries({"players": seats(treasure=ICONS, **keys), "town": town})


def reordered(request, random):
    return request | {"players": random.sample(request["players"], len(request["players"]))}


def winners_by_the_book(turn):
    """The booklets' checks, one after another, written apart from the engine's tiers."""
    edition = turn["edition"] if len(turn["players"]) < 5 else "5-6"
    playing = [p for p in turn["players"] if not p.get("eliminated")]

    def best(players, subtract=True):
        sign = -1 if edition == "anniversary" else 1
        keys = [((p["wounds"] - p["souls"]) * subtract, sign * p["xp"]) for p in players]
        return {p["name"] for p, key in zip(players, keys, strict=True) if key == min(keys)}

    if edition in ("5-6", "anniversary"):
        over = turn["heroes_exhausted"] or len(playing) == 1
        over |= any(p["souls"] >= 10 for p in playing)
        over |= edition == "anniversary" and any(p["wounds"] >= 5 for p in playing)
        return best(playing) if over else set()
    alive = [p for p in playing if p["wounds"] < 5]
    if rich := [p for p in alive if p["souls"] >= 10]:
        return best(rich, edition == "classic")
    if not alive:
        return best(playing, edition == "classic")
    return best(alive) if len(alive) == 1 or turn["heroes_exhausted"] else set()


@settings(max_examples=300)
@given(turns(xp=XP))
def test_the_winners_are_those_of_the_booklets_checks(turn):
    assert set(score(turn).winners) == winners_by_the_book(turn)


@given(turns(), st.randoms())
def test_the_order_of_players_changes_no_winner_and_no_place(turn, random):
    def outcome(answer):
        places = {line.name: (line.place, line.out) for line in answer.ranking}
        return answer.status, set(answer.winners), set(answer.needs_xp), places

    assert outcome(score(reordered(turn, random))) == outcome(score(turn))


@given(turns())
def test_everyone_is_ranked_once_and_the_winners_come_first(turn):
    before = deepcopy(turn)
    answer = score(turn)
    assert turn == before
    assert sorted(line.name for line in answer.ranking) == [p["name"] for p in turn["players"]]
    places = [line.place for line in answer.ranking]
    assert places == [places.index(place) + 1 for place in sorted(places)]
    outs = [line.out for line in answer.ranking]
    assert outs == sorted(outs)
    first = [line.name for line in answer.ranking if line.place == 1]
    assert answer.winners == (first if answer.status == "finished" else [])


@given(turns(), st.data())
def test_xp_that_was_not_asked_for_changes_no_winner(turn, data):
    def with_xp(request, names):
        players = [
            p | {"xp": data.draw(XP)} if p["xp"] is None and p["name"] in names else p
            for p in request["players"]
        ]
        return request | {"players": players}

    answered = with_xp(turn, score(turn).needs_xp)
    assert score(answered).status != "needs_xp"
    assert score(with_xp(answered, "ABCDEF")).winners == score(answered).winners


@given(turns())
def test_what_is_said_of_another_edition_is_what_that_edition_says(turn):
    answer = score(turn)
    for other in answer.other_editions:
        real = score(turn | {"edition": other.edition})
        assert (other.status, other.winners) == (real.status, real.winners)
        assert (other.status, other.winners) != (answer.status, answer.winners)


@settings(max_examples=200)
@given(phases())
def test_every_hero_is_lured_once_or_stays(phase):
    before = deepcopy(phase)
    answer = bait(phase)
    assert phase == before
    assert list(answer.lured) == [p["name"] for p in phase["players"]]
    groups = [*answer.lured.values(), answer.stay]
    assert sorted(index for group in groups for index in group) == list(range(len(phase["town"])))
    assert all(group == sorted(group) for group in groups)
    assert set(answer.undecided) <= set(answer.stay)
    assert not any(answer.lured[p["name"]] for p in phase["players"] if p.get("eliminated"))


@settings(max_examples=200)
@given(phases(xp=XP))
def test_a_class_goes_to_its_leaders_in_full_rounds(phase):
    lured = bait(phase).lured
    playing = [p for p in phase["players"] if not p.get("eliminated")]
    for treasure in TREASURES:
        queue = [index for index, hero in enumerate(phase["town"]) if hero == treasure]
        most = max(p["treasure"][treasure] for p in playing)
        leaders = [p for p in playing if p["treasure"][treasure] == most > 0]
        leaders.sort(key=lambda p: p["xp"], reverse=True)
        expected = {}
        if len(leaders) == 1 or (leaders and len(phase["players"]) > 4):
            moving = queue[: len(queue) // len(leaders) * len(leaders)]
            expected = {hero: leaders[i % len(leaders)]["name"] for i, hero in enumerate(moving)}
        assert {i: name for name, got in lured.items() for i in got if i in queue} == expected


@given(phases(), st.randoms())
def test_with_different_xp_the_order_of_players_moves_no_hero(phase, random):
    for number, player in enumerate(phase["players"]):
        player["xp"] = (player["xp"] or 0) + number
    assert bait(reordered(phase, random)).lured == bait(phase).lured
