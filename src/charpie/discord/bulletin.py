"""What a channel is to be sent. All of it comes from a spectator's view of the campaign."""

from typing import NamedTuple

from charpie.discord.channels import Attached
from charpie.discord.messages import (
    LONGEST_MESSAGE,
    Button,
    Message,
    escaped,
    mention,
    split,
)
from charpie.discord.notices import calls_of
from charpie.engine import Msg, Refusal
from charpie.engine.text.catalog import catalog
from charpie.table.attachment import Attachment, Published, published_of
from charpie.table.feed import SPECTATOR, News, news_since
from charpie.views import View, Weight

MOST_MESSAGES = 5
_ROOM_FOR_A_NOTE = 100
_STATUS_BUTTONS = ("next", "undo", "sheet", "log")


class Bulletin(NamedTuple):
    """`story` is the log from `before` to `entry`; `calls` are all those that now stand.

    Messages are keyed by a tag, with which Discord drops one that is sent twice.
    """

    attachment: Attachment
    before: Published
    entry: int
    story: dict[str, Message]
    calls: dict[str, Message]
    status: Message
    status_tag: str

    def notice_for(self, refused: Message) -> Message:
        """What stands for a message that Discord refuses. It keeps its buttons and its call."""
        notice = catalog(self.attachment.lang)("discord-notice-refused")
        return refused._replace(text=" ".join([*map(mention, refused.pings), notice]))


def bulletin_of(campaign: Attached) -> Bulletin:
    table, attachment = campaign
    with table.reading():
        if (before := published_of(table)) is None:
            raise Refusal("discord-no-campaign")
        news = news_since(table, SPECTATOR, attachment.lang, before.entry)
        calls = calls_of(campaign, news.view, before.entry)
    story = {
        campaign.tag(before.entry, at, text): Message(text) for at, text in enumerate(_story(news))
    }
    status = _status(campaign, news.view)
    return Bulletin(attachment, before, news.last, story, calls, status, campaign.tag(status))


def _story(news: News) -> list[str]:
    say = news.view.catalog
    lines = [
        say("feed-taken-back", text=f"~~{escaped(line.text)}~~")
        for line in news.taken_back
        if line.weight is Weight.STORY
    ]
    lines += [
        _told(line.text, line.weight) for line in news.told if line.weight is not Weight.ROUTINE
    ]
    texts = split(lines)
    if len(texts) > MOST_MESSAGES:
        return [say("discord-story-cut"), *texts[1 - MOST_MESSAGES :]]
    return texts


def _told(text: str, weight: Weight) -> str:
    return f"-# {escaped(text)}" if weight is Weight.DETAIL else escaped(text)


def _status(campaign: Attached, view: View) -> Message:
    say, fight = view.catalog, dict(view.fight() or ())
    lines = [f"**{escaped(view.text(Msg('game-title')))}** · {view.moment()}"]
    if view.fight_view:
        lines.append(say("discord-status-fight", turn=view.fight_view.turn))
        lines += [_standing(view, who, acting=acting) for who, acting in fight.items()]
    others = [_standing(view, who) for who in view.on_stage if who not in fight]
    lines += [say("discord-status-others")] * bool(fight and others) + others
    text, *cut = split(lines, LONGEST_MESSAGE - _ROOM_FOR_A_NOTE)
    if cut:
        text += "\n" + say("discord-status-cut", count=len(lines) - len(text.split("\n")))
    mark = campaign.mark
    buttons = [Button(say(f"discord-{id}"), f"{id}:{mark}", id == "next") for id in _STATUS_BUTTONS]
    return Message(text, [buttons])


def _standing(view: View, who: int, *, acting: bool = False) -> str:
    card = view.card(who)
    name = escaped(card.name)
    return f"▶ **{name}** — {card.looks}" if acting else f"• {name} — {card.looks}"
