"""Steps that arrange other steps: in sequence, as a choice, once only, or later."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from engine.agricola.core.card import CARDS, credit
from engine.agricola.core.flow import RULES, Question, Steps, automatic, obstacle, possible, push
from engine.agricola.core.luck import uncover
from engine.agricola.core.triggers import for_seat
from engine.agricola.state import Player, State, Step
from engine.agricola.view import Offer


def _all_possible(state: State, seat: int, step: Step) -> bool:
    for part in step.steps:  # noqa: SIM110 - asked of every space on every turn
        if not RULES[part.kind].possible(state, seat, part):
            return False
    return True


@automatic("all", _all_possible)
def _all(state: State, seat: int, step: Step) -> Steps:
    return step.steps


def seq(*steps: Step) -> Step:
    """All of these in order, or none. Each is tested at the start, so put all payments into one ``pay``."""
    return Step("all", steps=steps)


def option(key: str, label: str, *steps: Step) -> Step:
    """A sequence that a menu offers as ``pick KEY``."""
    return Step("all", key=key, label=label, steps=steps)


@automatic("each")
def _each(state: State, seat: int, step: Step) -> Steps:
    return step.steps


def if_able(*steps: Step) -> Step:
    """Each of these that is possible when its time comes."""
    return Step("each", steps=steps)


def later(seat: int, *steps: Step) -> Step:
    """Hand these to a seat once the current action is over."""
    return Step("later", steps=(for_seat(seat, *steps),))


def later_for_each(seats: Iterable[int], *steps: Step) -> Step:
    """As :func:`later`, for several seats at once."""
    return Step("later", steps=(Step("together", steps=tuple(for_seat(seat, *steps) for seat in seats)),))


@automatic("together")
def _together(state: State, seat: int, step: Step) -> None:
    for share in step.steps:
        push(state.players[share.n].todo, share.steps)


@automatic("later")
def _later(state: State, seat: int, step: Step) -> None:
    state.agenda.extend(step.steps)


def once(span: str, name: str, *steps: Step) -> Step:
    """A sequence that is possible once in a "turn", "round" or "game". Cards that share a name share the use."""
    return Step("once", key=f"{span}/{name}", steps=steps)


def _unused(state: State, seat: int, step: Step) -> bool:
    return step.key not in state.players[seat].marks and _all_possible(state, seat, step)


@automatic("once", _unused)
def _once(state: State, seat: int, step: Step) -> Steps:
    mark(state.players[seat], step.key)
    return step.steps


def mark(player: Player, key: str, by: int = 1) -> None:
    player.marks[key] = player.marks.get(key, 0) + by


def wipe(player: Player, span: str) -> None:
    if player.marks:
        player.marks = {key: count for key, count in player.marks.items() if not key.startswith(f"{span}/")}


@automatic("count")
def count(state: State, seat: int, step: Step) -> None:
    """``count(n=1)``: add to the card's own number."""
    counts = state.players[seat].counts
    counts[step.card] = counts.get(step.card, 0) + step.n


@automatic("bonus")
def bonus(state: State, seat: int, step: Step) -> None:
    """``bonus(n=1)``: earn points that outlast the card."""
    ledger = state.players[seat].bonus
    ledger[step.card] = ledger.get(step.card, 0) + step.n
    state.say(seat, f"earned {step.n} bonus point{'s' * (step.n != 1)}{credit(step.card)}")


@automatic("report")
def report(state: State, seat: int, step: Step) -> None:
    """``report(label="put 1 food on the hutch")``: a clause for the log, for what leaves no word of its own."""
    state.say(seat, step.label + credit(step.card))


@automatic("unveil")
def unveil(state: State, seat: int, step: Step) -> None:
    """``unveil()``: what follows shows the seat something hidden, so a draft ends here."""
    uncover(state)


def one_of(title: str, *steps: Step) -> Step:
    """Exactly one of these. Each is an :func:`option`, or a question whose own moves are offered directly."""
    return Step("menu", n=1, label=title, steps=steps)


def any_of(title: str, *steps: Step) -> Step:
    """At least one of these, in any order; those made with :func:`repeatedly`, any number of times."""
    return Step("menu", label=title, steps=steps)


def may(title: str, *steps: Step) -> Step:
    """One of these, or nothing."""
    return Step("menu", n=1, done=1, label=title, steps=steps)


def offer(label: str, *steps: Step) -> Step:
    """A sequence to take or leave: ``offer("Pay 1 food to plough", pay(food=1), plough())``."""
    return may(f"{label}?", option("yes", label, *steps))


def recurring(menu: Step) -> Step:
    """A card's menu of options that also takes a standing answer, and proposes the last one unless it is optional."""
    return replace(menu, key="recurring")


def repeatedly(step: Step) -> Step:
    return replace(step, again=True)


def _hangs_on_hand(state: State, seat: int, step: Step) -> bool:
    rule = RULES[step.kind]
    if isinstance(rule, Question):
        return rule.always_asked(state, seat, step)
    return any(_hangs_on_hand(state, seat, part) for part in step.steps)


def _converts(state: State, seat: int, step: Step) -> bool:
    rule = RULES[step.kind]
    if isinstance(rule, Question):
        return rule.converts(state, seat, step)
    return any(_converts(state, seat, part) for part in step.steps)


class Menu(Question):
    """``n`` is 1 if only one part may be chosen; ``done`` is 1 if the seat may stop."""

    kind = "menu"
    heading = "Choose"

    def choices(self, state: State, seat: int, step: Step) -> Iterator[str]:
        answers = 0
        for part in step.steps:
            rule = RULES[part.kind]
            if isinstance(rule, Question):
                yield from rule.choices(state, seat, part)
            elif rule.possible(state, seat, part):
                answers += 1
                yield f"pick {part.key}"
        if step.done:
            yield "done"
        if step.key == "recurring" and answers + step.done > 1:
            yield from (f"always {move}" for move in self.choices(state, seat, replace(step, key="")))

    def possible(self, state: State, seat: int, step: Step) -> bool:
        return bool(step.done) or any(possible(state, seat, part) for part in step.steps)

    def _part(self, state: State, seat: int, step: Step, move: str) -> Step:
        questions = [(rule, part) for part in step.steps if isinstance(rule := RULES[part.kind], Question)]
        for part in step.steps:
            if move == f"pick {part.key}" and not isinstance(RULES[part.kind], Question):
                return part
        return next(part for rule, part in questions if len(questions) == 1 or rule.allows(state, seat, part, move))

    def do(self, state: State, seat: int, step: Step, move: str) -> Steps:
        if step.key == "recurring":
            player = state.players[seat]
            if move.startswith("always ") and step.card not in player.standing:
                player.standing += (step.card,)
            answer = move.removeprefix("always ")
            # A standing answer that is not open this time is kept for the next.
            if answer != move or step.card not in player.standing:
                player.answers[step.card] = answer
            move = answer
        if move == "done":
            return ()
        part = self._part(state, seat, step, move)
        rule = RULES[part.kind]
        follows = rule.do(state, seat, part, move) if isinstance(rule, Question) else [part]
        rest = () if step.n else tuple(other for other in step.steps if other.again or other is not part)
        return [*follows, replace(step, done=1, steps=rest)] if rest else follows

    def explain(self, state: State, seat: int, step: Step, move: str) -> Offer:
        if move.startswith("always "):
            plain = self.explain(state, seat, step, move.removeprefix("always "))
            return replace(plain, move=move, label=f"Always: {plain.label}", group="From now on")
        if move == "done":
            return Offer(move, "No, thanks" if step.n else "Done", "Finish")
        part = self._part(state, seat, step, move)
        rule = RULES[part.kind]
        if isinstance(rule, Question):
            return rule.explain(state, seat, part, move)
        return Offer(move, part.label, "Options", card=part.card)

    def always_asked(self, state: State, seat: int, step: Step) -> bool:
        return any(_hangs_on_hand(state, seat, part) for part in step.steps)

    def _last(self, state: State, seat: int, step: Step) -> str | None:
        last = state.players[seat].answers.get(step.card) if step.key == "recurring" else None
        return last if last and self.allows(state, seat, step, last) else None

    def standing(self, state: State, seat: int, step: Step) -> str | None:
        if step.key != "recurring" or step.card not in state.players[seat].standing:
            return None
        if last := self._last(state, seat, step):
            return None if last != "done" and _converts(state, seat, self._part(state, seat, step, last)) else last
        # Whoever has asked not to be asked gets the first answer, if one must be given and theirs is not open.
        return None if step.done else next(self.choices(state, seat, step), None)

    def proposal(self, state: State, seat: int, step: Step) -> str | None:
        if step.done:
            return "done"
        if step.key == "recurring":
            own = step.card in state.players[seat].cards
            return (own and self._last(state, seat, step)) or next(self.choices(state, seat, step))
        return None

    def title(self, state: State, seat: int, step: Step) -> str:
        return f"{CARDS[step.card].name}: {step.label}" if step.card else step.label

    def obstacle(self, state: State, seat: int, step: Step) -> str:
        return " ".join(dict.fromkeys(obstacle(state, seat, part) for part in step.steps))
