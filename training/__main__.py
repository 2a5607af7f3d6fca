"""Refit the model, and report how it did on the questions held out along the way."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from rozjemca_corpus.rule import Rule
from rozjemca_corpus.search.finder import Finder, speller_for
from rozjemca_corpus.search.judgement import confidence, ranked
from rozjemca_corpus.search.model import MODEL_FILE, Model, Network
from rozjemca_corpus.search.names import Names
from rozjemca_corpus.search.question import Analyser
from rozjemca_service.library.library import all_rules
from rozjemca_service.library.things import things
from training.backgrounds import amid_chatter
from training.examples import examples
from training.good_words import good_words
from training.networks import Trial, fit_networks
from training.renaming import renamed
from training.space import fit_space

FOLDS_TRIED = 2


def main() -> None:
    rules = all_rules()
    named = list(things(rules))
    names = Names(named)
    words = good_words(speller_for(rules, names))
    analyser = Analyser(speller_for(rules, names, words), names)
    known = list(examples(rules, analyser))
    known += [
        each for vary in (renamed, amid_chatter) for each in vary(known, rules, named, analyser)
    ]
    trials: list[Trial] = []
    for fold in range(FOLDS_TRIED):
        space = fit_space([each for each in known if each.fold != fold], rules, analyser)
        scout = Finder(rules, named, Model(*space, words, {})).scout
        trials += ((e, scout.evidence(e.question, None)) for e in known if e.fold == fold)
    networks = fit_networks(trials, rules)
    Model(*fit_space(known, rules, analyser), words, networks).save()
    print(f"{len(known)} examples of {len(rules)} rules; {MODEL_FILE.stat().st_size:,} bytes")
    for mark, count in sorted(Counter(_marks(trials, networks, rules)).items()):
        print(f"{count:6} {mark}")


def _marks(
    trials: Sequence[Trial], networks: Mapping[str, Network], rules: Mapping[str, Rule]
) -> Iterator[str]:
    for example, evidence in trials:
        found = ranked(evidence, networks["order"], rules)
        sure = confidence(evidence, found, networks)
        if not example.is_covered:
            yield f"{example.labels[0]}: {sure}"
            continue
        right = [each.rule.id in example.labels for each in found[:3]]
        place = "first" if any(right[:1]) else "in three" if any(right) else "missed"
        yield f"covered, {place}: {sure}"


if __name__ == "__main__":
    main()
