"""Messages that notify one person. They say that something awaits, which is read in private."""

from collections.abc import Iterator

from charpie.discord.channels import Attached
from charpie.discord.messages import Button, Message, escaped, mention
from charpie.discord.playing import roll_buttons
from charpie.table.feed import news_since
from charpie.views import View, Viewer


def calls_of(campaign: Attached, public: View, since: int) -> dict[str, Message]:
    """All that now stand, by a tag that stays the same as long as one does."""
    return {
        campaign.tag(user, facts): message
        for user, viewer in campaign.players().items()
        for facts, message in _calls(campaign, public, user, viewer, since)
    }


def _calls(
    campaign: Attached, public: View, user: int, viewer: Viewer, since: int
) -> Iterator[tuple[object, Message]]:
    say, player, gm = public.catalog, mention(user), campaign.attachment.gm
    news = news_since(campaign.table, viewer, say.lang, since)
    if any(line.event.id == "proposal-declined" for line in news.told):
        yield ("declined", since), Message(say("discord-call-declined", player=player), (), [user])
    if (fight := public.fight_view) and viewer.owns(fight.current):
        name = escaped(public.characters[fight.current].name)
        go = ("go", fight.turn, fight.pass_number, fight.current)
        yield go, Message(say("discord-call-go", player=player, name=name), (), [user])
    if news.view.asks():
        buttons = roll_buttons(campaign, news.view, say)
        yield buttons, Message(say("discord-call-roll", player=player), [buttons], [user])
    for proposal in news.view.proposals():
        text = say("discord-call-proposal", gm=mention(gm), player=player)
        read = Button(say("discord-read"), f"proposals:{campaign.mark}", main=True)
        yield ("proposal", proposal.number), Message(text, [[read]], [gm])
