"""`/campaign`: giving a channel a campaign, and characters to its players."""

import re
from contextlib import suppress
from pathlib import Path

from charpie.discord.channels import Attached, Caller, Channels
from charpie.discord.messages import Message, escaped, mention, split
from charpie.engine import Refusal
from charpie.engine.text.catalog import catalog
from charpie.table import attachment as attachments
from charpie.table import clean, find_game
from charpie.table.attachment import CODE_HOURS, Attachment
from charpie.table.folder import campaigns_in, free_path, opened
from charpie.table.seats import revoke_seat

# Anyone on a server can start one, and each is a file on the disk of whoever runs the bot.
MOST_CAMPAIGNS = 1_000
# Between commas, a name needs no quotes for its spaces.
_NAME = re.compile(r'\s*("[^"]*"|«[^»]*»|“[^”]*”|[^,]+)')


def _lines(*lines: str) -> list[Message]:
    return [Message(text) for text in split(lines)]


def _check_free(channels: Channels, caller: Caller) -> None:
    if channels.is_attached(caller.channel):
        raise Refusal("discord-channel-taken")


def is_home(channels: Channels, caller: Caller) -> bool:
    """Whether the caller's thread holds the status message of its channel's campaign."""
    if not channels.is_attached(caller.channel):
        return False
    with channels.open(caller.channel) as campaign:
        published = attachments.published_of(campaign.table)
    return published is not None and published.home == caller.place


def _check_gm(campaign: Attached, caller: Caller) -> None:
    if caller.user != campaign.attachment.gm:
        raise Refusal("gm-only")


def _attachment(caller: Caller, path: Path) -> Attachment:
    return Attachment(caller.channel, caller.place_name, caller.user, caller.lang, path.stem)


def _welcome(caller: Caller, path: Path) -> list[Message]:
    return _lines(catalog(caller.lang)("discord-welcome", name=escaped(path.stem)))


def start(channels: Channels, caller: Caller, game: str) -> list[Message]:
    line = f"game {find_game(game).name}"
    # With the channel's number in it, the name tells nothing of the folder's other campaigns.
    name = "-".join([*re.findall(r"[^\W_]+", caller.place_name[:30]), str(caller.channel)[-4:]])
    with channels.lock:
        _check_free(channels, caller)
        if len(campaigns_in(channels.folder)) >= MOST_CAMPAIGNS:
            raise Refusal("discord-folder-full", limit=MOST_CAMPAIGNS)
        path = free_path(channels.folder, name)
        with opened(path, lang=caller.lang) as table, table.transaction():
            if refusal := table.send(line).refusal:
                raise refusal
            attachments.attach(table, _attachment(caller, path), caller.place)
        channels.look()
    return _welcome(caller, path)


def attach(channels: Channels, caller: Caller, code: str) -> list[Message]:
    with channels.lock:
        _check_free(channels, caller)
        for path in campaigns_in(channels.folder):
            if _is_code_of(path, code):
                with opened(path, lang=caller.lang) as table, table.transaction():
                    if attachments.spend_code(table, code):
                        attachments.attach(table, _attachment(caller, path), caller.place)
                        return _welcome(caller, path)
    raise Refusal("discord-wrong-code", hours=CODE_HOURS)


def _is_code_of(path: Path, code: str) -> bool:
    """A stranger must not hear that some other campaign is busy."""
    with suppress(Refusal):
        return attachments.is_code_of(path, code)
    return False


def detach(campaign: Attached, caller: Caller) -> list[Message]:
    """Whoever manages a channel can free it, but only the GM gets the way back in."""
    if not caller.manages_channel:
        _check_gm(campaign, caller)
    say = catalog(caller.lang)
    lines = [say("discord-detached")]
    with campaign.table.transaction():
        attachments.detach(campaign.table)
        if caller.user == campaign.attachment.gm:
            code = attachments.new_attach_code(campaign.table)
            lines.append(say("discord-code", code=code, hours=CODE_HOURS))
    return _lines(*lines)


def give(
    campaign: Attached, caller: Caller, player: int, characters: str, trusted: bool | None
) -> list[Message]:
    _check_gm(campaign, caller)
    if player == caller.user:
        raise Refusal("discord-gm-has-all")
    names = [name.strip(' "«»“”') for name in _NAME.findall(clean(characters)) if name.strip()]
    attachments.seat_player(campaign.table, player, names, trusted=trusted)
    return players(campaign, caller)


def take_back(campaign: Attached, caller: Caller, player: int) -> list[Message]:
    _check_gm(campaign, caller)
    if player not in campaign.players():
        raise Refusal("discord-not-a-player")
    revoke_seat(campaign.table, campaign.attachment.seats[player])
    return players(campaign, caller)


def players(campaign: Attached, caller: Caller) -> list[Message]:
    _check_gm(campaign, caller)
    view = campaign.table.view(lang=caller.lang)
    attachment = attachments.attachment_of(campaign.table) or campaign.attachment
    lines = []
    for user, viewer in campaign._replace(attachment=attachment).players().items():
        names = [each.name for who, each in view.characters.items() if viewer.owns(who)]
        listed = escaped(", ".join(names)) or "—"
        id = "discord-trusted-player" if viewer.trusted else "discord-player"
        lines.append(view.catalog(id, player=mention(user), characters=listed))
    return _lines(*lines or [view.catalog("discord-no-players")])


def move_status(campaign: Attached, caller: Caller) -> list[Message]:
    """It only gives leave: the publisher moves the message."""
    _check_gm(campaign, caller)
    return _lines(catalog(caller.lang)("discord-status-moved"))
