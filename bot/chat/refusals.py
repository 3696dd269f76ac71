"""Refusals in Discord's words: why, and which command or button is the way forward."""

from bot.chat.formatting import safe
from bot.store.model import member_ref
from bot.tables.pace import span
from bot.tables.refusal import Refusal, Why
from engine.registry import find_game
from engine.values import who


class Declined(Exception):
    """A no that only this front end has reason to give, such as a missing permission. Its text is the message."""


def _too_often(what: str) -> str:
    return f"That's {{count}} {what} in a minute, which is the limit. Try again in a moment."


WORDS = {
    # Finding a table
    Why.TOO_MANY_TABLES: ("This server has {count} open tables, which is the limit. Finish or end one first."),
    Why.NO_SUCH_TABLE: "That table no longer exists. `/play` opens a new one.",
    Why.CHANNEL_BUSY: (
        "This channel already has a table. Use another channel or a thread, or `/table end` the one here."
    ),
    Why.UNKNOWN_GAME: "This game needs a newer Acreage. `/table end` frees the channel.",
    Why.OVER_AND_DAMAGED: "Tell whoever runs the bot. `/play` starts another game.",
    Why.DAMAGED: "Tell whoever runs the bot, or `/table end` it to free the channel.",
    Why.NO_COMPUTER: "I can't add a computer at this table. Ask a person to join instead.",
    Why.TOO_MANY_MEMBERS: (
        "{count} people and computers have passed through this table, which is the limit. Only someone who has "
        "joined or been invited before can take a seat. `/play` in a thread opens another table."
    ),
    Why.NO_GAME_HERE: ("There is no game in this channel. `/play` opens a table, and `/tables` lists this server's."),
    Why.WHICH_GAME: ("I can't tell which game you mean here. `/turns` lists your games, each with its **Play**."),
    Why.SEVERAL_GAMES: "Which game do you mean? Nothing was done. Open one, and your commands will go to it.",
    Why.LEFT_THE_SERVER: ("That game is in a server that you and I no longer share. `/turns` lists your games."),
    Why.OTHER_SERVER: ("That game belongs to another server. `/turns` lists your games in this one."),
    Why.OTHERS_DAILY: "That daily deal is someone else's. `/daily` opens your own.",
    Why.NEEDS_A_SERVER: ("Games are played in a server's channel. Use this command there; `/turns` works here."),
    Why.WRONG_CHANNEL: "This server keeps its games to {channels}. Use this command there.",
    Why.NOT_AN_ADMIN: ("This is for a server's admins. Ask someone with **Manage Server** to use it there."),
    Why.NOT_HOSTED: "I don't host that game. `/help` lists those that I do.",
    Why.NO_DAILY_DEAL: "That game has no daily deal. `/daily` lists those that do.",
    Why.SERVER_SILENT: "Discord didn't answer me just then, so nothing was changed. Try again.",
    Why.NO_ONLOOKERS: "This server shows its games on the map page only to their players. `/board` shows one here.",
    Why.LINK_SPENT: "That link has been used or has expired. **Play** gives you a new one.",
    Why.OUT_OF_SIGHT: "I can't find that table in the channels that you can see. `/tables` has the list as it is now.",
    # Finding players
    Why.NO_SEAT_TO_ADVERTISE: "Every seat is taken or kept, so there is nobody to look for.",
    Why.ALREADY_ADVERTISED: "This table has had its one ping. It stays listed in `/tables`, where anyone can join.",
    Why.NO_ROLE_TO_PING: (
        "This server has no role for finding players; an admin can name one in `/server`. Meanwhile anyone who can see "
        "this channel finds the table in `/tables`."
    ),
    Why.EVERYONE_IS_NO_ROLE: "I never ping everyone. Choose a role that people take because they want to play.",
    # A table's life
    Why.DAILY_IS_ONLY_PLAYED: ("A daily deal can only be played. It closes by itself after a day without a move."),
    Why.NO_SUCH_SETTING: "That isn't one of the choices. `/table settings` lists them.",
    Why.NOT_COOPERATIVE: "Only in a cooperative game can anyone place for the player on turn, so nothing was changed.",
    Why.ENDED_TOO_LONG_AGO: ("That game was ended over a week ago, so it can't be resumed. `/play` starts another."),
    Why.ALREADY_VOTED: ("Your vote is already counted. The game ends when most of its players have used `/table end`."),
    Why.IS_LOBBY: ("This game hasn't started yet. Press **Join**, and whoever opened the table presses **Start**."),
    Why.IS_PLAYING: "This game is under way. Press **Play** on its board, or use `/hand`.",
    Why.IS_PAUSED: "This game is paused. Any of its players can `/table resume` it.",
    Why.IS_PARKED: ("This game is parked, as I couldn't post in its channel. `/table resume` brings it back here."),
    Why.IS_SHELVED: ("This game was shelved after a long silence. `/table resume` brings it back."),
    Why.IS_ENDED: ("This game was ended early. `/table resume` brings it back for a week; `/play` starts another."),
    Why.IS_FINISHED: "This game is over. `/score` shows how it went, and `/play` starts another.",
    Why.IS_CLOSED: "This table is closed. `/play` opens another.",
    Why.STARTED_MEANWHILE: ("The game has started since you asked, so nothing was changed. `/table end` asks again."),
    Why.NOTHING_TO_RESUME: (
        "You have no paused, parked, shelved or lately ended game in this server. `/turns` lists your games."
    ),
    # Lobbies
    Why.BAD_OPTIONS: "Choose other options.",
    Why.NOT_THE_OPENER: "Only {members}, who runs this lobby, can do that. Ask them.",
    Why.LOBBY_FULL: ("{title} seats {count}, and all are taken or kept. `/play` in a thread opens another."),
    Why.REMOVED_FROM_LOBBY: "You were removed from this lobby. {members} can keep you a seat again.",
    Why.ALREADY_JOINED: "You already have a seat. The game begins when {members} presses **Start**.",
    Why.NOT_IN_LOBBY: "You aren't in this lobby. Press **Join** to take a seat.",
    Why.NO_LONGER_IN_LOBBY: "They are no longer in this lobby.",
    Why.OPENER_STAYS: ("Whoever runs the lobby can't be removed. They can press **Leave**, or `/table end` closes it."),
    Why.CAMPAIGN_SETS_OPTIONS: "A campaign sets its own options. `/play` opens a game where you choose.",
    Why.SEAT_STILL_KEPT: ("A seat is still kept for {members}. Wait for them to join, or free it under **Seats**."),
    Why.TOO_FEW_PLAYERS: "{title} needs {count} players. Wait for someone to press **Join**.",
    Why.NOBODY_SEATED: "A game needs a person in a seat. Wait for someone to press **Join**, or press it yourself.",
    Why.CANNOT_DEAL: "Change the options and start again.",
    Why.LIST_TOO_LONG: "A table can list no more than {count} names.",
    # Seats
    Why.NO_LEAVING_DAILY: ("There is no need: a daily deal closes by itself after a day without a move."),
    Why.NO_BOTS: "Bots can't take a seat. Choose a person.",
    Why.NO_SUCH_SEAT: ("There is no such seat to fill. Name one of the players that `/score` lists."),
    Why.SEAT_NOT_ABANDONED: (
        "You can open {seats}'s seat once their deadline has passed, or the game has waited {span} for them. Until "
        "then ask them to `/table leave`, or ask a moderator."
    ),
    Why.NEEDS_A_PERSON: ("A game needs a person at the table. `/table end` ends it, and `/table leave` shelves it."),
    Why.NEWCOMER_SAW_A_HAND: (
        "They have seen another hand in this game, so they can't take this seat. Name someone else."
    ),
    Why.ALREADY_SEATED: "You already have a seat at this table. Press **Play** to see it.",
    Why.NO_SEAT_OPEN: ("No seat is open to you now. `/play` in another channel or a thread opens a table of your own."),
    Why.SAW_ANOTHER_HAND: (
        "You have seen another hand in this game, so you can only return to that seat if it is open."
    ),
    Why.NOT_SEATED: (
        "You don't have a seat at this table. `/board` lets you watch, and `/play` in another channel or a thread "
        "opens a table of your own."
    ),
    Why.NOT_JOINED: "You don't have a seat at this table. Press **Join** to take one.",
    Why.NOT_SEATED_BUT_ONE_IS_OPEN: (
        "You don't have a seat at this table. One is open: press **Take a seat** on the board."
    ),
    Why.NO_LONGER_OVERDUE: "That seat is no longer overdue, so nothing was changed.",
    # Moves
    Why.OLD_PANEL: "That button belonged to an earlier moment, so nothing was changed.",
    Why.TOO_MANY_STEPS: "An action can have {count} steps at most. Confirm it, or go back.",
    Why.BOARD_CHANGED: "The board has changed, and that is no longer possible.",
    Why.NOTE_TOO_LONG: "A note can have {count} characters at most, so yours was not saved.",
    Why.QUEUE_UNFINISHED: "That action isn't finished yet. Carry on with it before you queue it.",
    Why.QUEUE_FULL: ("You can queue a move and {count} fallbacks. Change or remove one under **My queue**."),
    Why.CANNOT_SUGGEST: "That can no longer be suggested.",
    Why.SUGGESTIONS_UNSENT: ("Earlier suggestions are still on their way to the channel. Try again in a moment."),
    Why.SUGGESTING_TO_COMPUTER: "A computer makes up its own mind. Your turn comes in a moment.",
    Why.OLD_SUGGESTION: "That suggestion was for an earlier moment, so nothing was changed.",
    Why.NOT_YOURS_TO_ADOPT: ("Only {seats} can adopt this: the decision is theirs. Your panel can suggest another."),
    Why.MALFORMED_MOVE: "Pick a move from the list as you type, or press **Play**.",
    Why.NOT_A_PUBLIC_MOVE: (
        "It is {seats}'s turn. You can place for them only a tile or card that everyone can see, where it fits."
    ),
    Why.NOT_YOUR_TURN: ("It isn't your turn: the game is waiting for {seats}. `/hand` lets you plan meanwhile."),
    Why.ILLEGAL_MOVE: "**Play** offers only the legal choices.",
    Why.MOVE_UNFINISHED: "That action isn't finished yet. Press **Play** to carry on with it.",
    # Undo
    Why.NOTHING_TO_UNDO: "You have no recent move to take back. **Play** shows where you stand.",
    Why.UNDO_ALREADY_ASKED: (
        "You have already asked. The request stands until someone answers or moves; its **No** withdraws it."
    ),
    Why.OTHER_UNDO_PENDING: "{seats} has already asked for an undo. Answer that request first.",
    Why.NO_UNDO_IN_DAILY: ("You have seen what came next, and the daily deal counts once, so that move stands."),
    Why.UNDO_DECLINED: ("That undo has been declined, so the move stands. **Play** shows where you are."),
    Why.UNDO_SETTLED: ("That request has been settled, or play has moved on. `/table undo` makes a new one."),
    Why.NOT_YOURS_TO_CONSENT: "It needs the consent of {seats}. Play goes on meanwhile.",
    Why.OLD_UNDO: "The game has moved on since that button, so nothing was undone.",
    # Rewinding
    Why.NOT_A_MODERATOR: (
        "Only a moderator can rewind a game, in its channel. Ask one, or `/table undo` your own last move."
    ),
    Why.REWIND_ELSEWHERE: "That game is not in this channel. Use `/table rewind` in its own.",
    Why.FINISHED_TOO_LONG_AGO: "That game finished over {span} ago, so its result stands. `/play` starts another.",
    Why.NOTHING_TO_REWIND: "Nobody has moved yet, so there is nothing to take back. `/table end` ends the game.",
    Why.OLD_REWIND: "The game has changed since that was shown, so nothing more was taken back.",
    Why.CAMPAIGN_HAS_GONE_ON: (
        "A later game of its campaign has finished, and builds on this one. `/table rewind` that game first."
    ),
    Why.CAMPAIGN_GAME_USES_IT: (
        "Another game of its campaign is being played with what this one unlocked. `/table end` that game first."
    ),
    Why.CREDIT_NOT_KEPT: (
        "That game finished under an older Acreage, which kept no way to take back its campaign credit, so it stands."
    ),
    # Standings
    Why.STANDINGS_NEED_A_SERVER: "Standings belong to a server. Use this command there; `/stats` works here.",
    Why.SINCE_UNREADABLE: "I couldn't read that date. Type one like `15 Jan`, `March`, `this year` or `30 days`.",
    Why.SINCE_IN_THE_FUTURE: "That date is still to come. Give one that has passed, or leave it out for all time.",
    Why.SINCE_UNCLEAR: "That can be read in more than one way. Since when?",
    # Hints
    Why.NO_HINTS_IN_DAILY: (
        "The daily deal is played without hints. Afterwards, **Review** shows what the computer would do."
    ),
    Why.HINTS_OFF: "Hints are off at this table. Its players can switch them on in `/table settings`.",
    Why.HINT_OUT_OF_TURN: "Hints are for your own turn. `/hand` lets you plan meanwhile.",
    Why.MOVED_ON_WHILE_THINKING: "The game moved on while I was thinking. Ask again.",
    Why.OLD_HINT: "That hint was for an earlier moment, so nothing was changed.",
    Why.NO_ANSWER: ("I couldn't work that out just now. Nothing was changed; try again in a moment."),
    # Looking back
    Why.NOT_FINISHED: ("That is for finished games, as it shows what was hidden. `/log` has this one so far."),
    Why.CANNOT_REPLAY: ("The rules have been corrected since, so this game can't be played again. `/log` has it."),
    Why.NO_SEAT_TO_REVIEW: (
        "A review is of your own decisions, and you had no seat in that game. **Replay** shows it to anyone."
    ),
    Why.OTHERS_STATS: ("Here I can show only your own games. Ask in a server for its games or its members'."),
    Why.NO_DAILY_RESULT: "You have no result for that deal. `/daily` has today's.",
    Why.ALREADY_SHARED: "You have already shared that result in this channel. `/daily` has the leaderboard.",
    Why.NO_MOVES_TO_REVIEW: "A review is of your own decisions, and you made none in that game. **Replay** shows it.",
    # Campaigns
    Why.CAMPAIGN_DAMAGED: "Tell whoever runs the bot.",
    Why.NO_SUCH_CAMPAIGN: ("This server has no such campaign. `/campaign list` shows those that it has."),
    Why.CAMPAIGN_NOT_FOUND: (
        "I can't find that campaign. `/campaign list` shows this server's, and `/campaign start` begins one."
    ),
    Why.NOT_A_CAMPAIGN_MEMBER: (
        "Only this campaign's members or a moderator can do that. Play in one of its games to become one."
    ),
    Why.NOT_THE_FOUNDER: "Only whoever began this campaign, or a moderator, can delete it. Ask them.",
    Why.CAMPAIGN_NAME_LENGTH: "A campaign's name has 1 to {count} characters. Choose another.",
    Why.CAMPAIGN_NAME_TAKEN: (
        "This server already has a campaign by that name. Choose another, or `/campaign continue` it."
    ),
    Why.TOO_MANY_CAMPAIGNS: "A server can have {count} campaigns. `/campaign continue` or `delete` one of those.",
    Why.ALREADY_SPENT: "That has been spent already. `/campaign show` has the sheet as it is now.",
    Why.CAMPAIGN_NEEDS_A_SERVER: "Campaigns belong to a server. Use this command in one of its channels.",
    # A server's own cards
    Why.FILE_TOO_LARGE: (
        "That file is over the limit of {count} KB, so nothing was changed. Send plain text or CSV, of only the lines "
        "that differ."
    ),
    Why.BAD_CARDS_FILE: "Nothing was changed. `/cards download` gives a file to start from, which explains its lines.",
    Why.CARDS_UNCHANGED: (
        "That file has nothing that differs from what this server uses for {title}. A line that begins with `#` is "
        "skipped."
    ),
    Why.NO_OWN_CARDS: "This server already plays {title} as it is built in. `/cards upload` corrects it.",
    Why.OLD_CARDS_PREVIEW: (
        "That preview has been settled, or a newer one has replaced it, so nothing was changed. `/cards download` "
        "shows what is in use."
    ),
    Why.OWN_CARDS_UNUSABLE: "This server's corrections to {title} no longer fit. An admin can use `/cards reset`.",
    # A person's settings
    Why.AWAY_UNREADABLE: (
        "I couldn't read that. Type a length like `2 weeks`, a day like `Friday` or `15 Jan`, or `back`."
    ),
    Why.AWAY_IN_THE_PAST: ("That time has already passed. Give the day when you will be back, or type `back`."),
    Why.AWAY_TOO_LONG: (
        "That is {count} days from now, and you can be away for {span} at most. For longer, `/table leave` frees "
        "your seat."
    ),
    Why.AWAY_UNCLEAR: "That can be read in more than one way. When will you be back?",
    Why.QUIET_UNREADABLE: ("I couldn't read those quiet hours. Type them like `22:00-08:00` or `10pm-8am`, or `off`."),
    Why.QUIET_ALL_DAY: ("Quiet hours have to leave an hour of the day. To hear nothing at all, choose `where: off`."),
    Why.QUIET_UNCLEAR: "Those hours can be read in more than one way. Which do you mean?",
    Why.ZONE_UNCLEAR: "I can't be sure which time zone that is. Is yours here?",
    Why.ZONE_UNKNOWN: (
        "I don't know that time zone. Type a big city near you, your country, or an offset like `UTC+2`."
    ),
    Why.OTHERS_REMINDER: ("That reminder is someone else's. `/notify` and `/away` look after your own."),
    # Rate limits
    Why.TOO_MANY_NEW_TABLES: _too_often("new tables"),
    Why.TOO_MANY_HINTS: _too_often("hints"),
    Why.TOO_MANY_SUGGESTIONS: _too_often("suggestions"),
    Why.TOO_MANY_REPLAYS: _too_often("replays"),
    Why.TOO_MANY_REPLAY_STEPS: _too_often("steps"),
    Why.TOO_MANY_REVIEWS: _too_often("reviews"),
    Why.STILL_WORKING: "I'm still working on the last one that you asked for. Ask again once it has arrived.",
    Why.TOO_MANY_CHARTS: _too_often("charts"),
    Why.TOO_MANY_UNDO_REQUESTS: _too_often("undo requests"),
    Why.TOO_MANY_ADVERTS: _too_often("pings for players"),
    Why.TOO_MANY_UPLOADS: _too_often("uploads"),
    Why.TOO_MANY_CARD_LOOKS: _too_often("downloads and previews"),
    Why.TOO_MANY_SHARES: _too_often("shares"),
    Why.TOO_MANY_REQUESTS: _too_often("requests"),
    Why.TOO_MANY_ROLL_CALLS: _too_often("checks of who is here"),
}


def words(refusal: Refusal | Declined) -> str:
    """Message text, with ``who(seat)`` and ``member_ref(member)`` where names go. The engine's complaint goes first."""
    if isinstance(refusal, Declined):
        return str(refusal)
    text = WORDS[refusal.why].format(
        seats=" and ".join(map(who, refusal.seats)),
        members=", ".join(map(member_ref, refusal.members)),
        channels=", ".join(f"<#{channel}>" for channel in refusal.channels),
        title=find_game(refusal.game).title if refusal.game else "",
        count=refusal.count,
        span=span(refusal.seconds),
    )
    return f"{safe(refusal.cause)} {text}" if refusal.cause else text
