"""A card that may be played for nothing is never waited for, so the game may have moved on by the time that it is."""

from engine.agricola.core.card import CARDS, Me
from engine.agricola.core.flow import Automatic, Steps, stamped
from engine.agricola.core.triggers import NOTHING
from engine.agricola.state import State


class Miss(Automatic, tag="miss", frozen=True):
    """Note in the seat's open window that this trigger has fired."""

    trigger: str

    def possible(self, state: State, seat: int) -> bool:
        return bool(state.players[seat].window)

    def run(self, state: State, seat: int) -> None:
        state.players[seat].window += (self.trigger,)


class CatchUp(Automatic, tag="catch-up", frozen=True):
    """The card, just played for nothing, reacts to what it would have heard if it had been played at once."""

    def run(self, state: State, seat: int) -> Steps:
        me = Me(state, seat, self.card, seat)
        heard = [hook for name in state.players[seat].window for hook in CARDS[self.card].hooks if hook.name == name]
        return [stamped(step, self.card) for hook in heard if (step := hook.function(me, NOTHING))]


def may_play_free(state: State, seat: int, trigger: str) -> bool:
    """Whether, for all that the others know, the seat could play a card for nothing that reacts to this trigger."""
    player, rules = state.players[seat], state.rules
    if trigger not in player.window:
        return False
    in_play = {key for it in state.players for key in it.cards}
    return any(
        card.kind in player.held
        and card.key not in in_play
        and (card.deck != "expansion" or rules.expansion)
        and (card.dealt is None or card.dealt(rules))
        and any(hook.name == trigger for hook in card.hooks)
        for card in CARDS.values()
        if card.free_after in player.window
    )
