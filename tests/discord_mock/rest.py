"""The REST routes that the bot calls, and their rate limits."""

import time
from collections import deque

from aiohttp import web

from . import limits
from .limits import EPHEMERAL, SUPPRESS_EMBEDS, SUPPRESS_NOTIFICATIONS, Refused, require
from .state import APPLICATION, AUTOCOMPLETE, COMMAND, COMPONENT, MODAL, TOKEN, Message, snowflake

MESSAGE, DEFERRED, CHOICES, OPEN_MODAL = 4, 5, 8, 9
_CALLBACKS = {
    COMMAND: (MESSAGE, DEFERRED, OPEN_MODAL),
    COMPONENT: (MESSAGE, DEFERRED, OPEN_MODAL),
    AUTOCOMPLETE: (CHOICES,),
    MODAL: (MESSAGE, DEFERRED),
}
_OLD_MESSAGE = 30046
_REPLY_FLAGS = EPHEMERAL | SUPPRESS_EMBEDS | SUPPRESS_NOTIFICATIONS


class Rest:
    """Discord does not publish each route's rate: here it is `route_rate` a second.

    Nor how often a message over an hour old may be edited: here `old_edits` times, and then not for
    two minutes. Automatic moderation blocks the `banned` words. The `broken` routes answer 500.
    """

    def __init__(self, gateway, faults, *, seconds_to_answer, route_rate):
        self.channels, self.interactions, self.commands = {}, {}, []
        self.requests = []
        self.old_edits, self.banned, self.broken = 3, [], []
        self.seconds_to_answer, self.route_rate = seconds_to_answer, route_rate
        self._gateway, self._faults = gateway, faults
        self._recent, self._buckets = deque(maxlen=limits.REQUESTS_A_SECOND), {}

    def routes(self):
        message, webhook = "/channels/{channel}/messages", "/webhooks/{application}/{token}"
        handlers = [
            ("GET", "/gateway/bot", self.gateway),
            ("PUT", "/applications/{application}/commands", self.set_commands),
            ("POST", "/interactions/{id}/{token}/callback", self.callback),
            ("PATCH", webhook + "/messages/@original", self.edit_original),
            ("POST", webhook, self.follow_up),
            ("GET", "/channels/{channel}", self.get_channel),
            ("POST", message, self.create_message),
            ("PATCH", message + "/{id}", self.edit_message),
            ("DELETE", message + "/{id}", self.delete_message),
            ("*", "/{other:.*}", self.unknown),
        ]
        return [web.route(verb, f"/api/v10{path}", self._serve(f)) for verb, path, f in handlers]

    def _serve(self, handler):
        async def serve(request):
            path, headers = dict(request.match_info), {}
            body = await request.json() if request.can_read_body else None
            self.requests.append(handler.__name__)
            try:
                if "token" not in path:
                    self._admit(request)
                if handler != self.callback:
                    self._spend(handler.__name__, path.get("channel") or path.get("token"), headers)
                if path.pop("application", APPLICATION) != APPLICATION:
                    raise Refused(404, 10002, "Unknown Application")
                if handler.__name__ in self.broken:
                    raise Refused(500, 0, "Internal Server Error", foreseeable=False)
                reply = handler(body, **path)
            except Refused as refused:
                if refused.foreseeable:
                    self._faults.append(f"{handler.__name__}: {refused}")
                error = {"code": refused.code, "message": str(refused)}
                if refused.status == 429:
                    seconds = 120.0 if refused.code == _OLD_MESSAGE else 1.0
                    error |= {"retry_after": seconds, "global": not headers}
                return web.json_response(error, status=refused.status, headers=headers)
            if reply is None:
                return web.Response(status=204, headers=headers)
            return web.json_response(reply, headers=headers)

        return serve

    def _admit(self, request):
        """Interactions' routes take no bot token, and are outside the global limit."""
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            raise Refused(401, 0, "401: Unauthorized", foreseeable=False)
        now = time.monotonic()
        if len(self._recent) == self._recent.maxlen and now - self._recent[0] < 1:
            raise Refused(429, 0, "over 50 requests in a second")
        self._recent.append(now)

    def _spend(self, route, resource, headers):
        now = time.time()
        reset, used = self._buckets.get((route, resource), (0, 0))
        reset, used = (now + 1, 1) if now >= reset else (reset, used + 1)
        self._buckets[route, resource] = reset, used
        headers["X-RateLimit-Bucket"] = route
        headers["X-RateLimit-Limit"] = str(self.route_rate)
        headers["X-RateLimit-Remaining"] = str(max(self.route_rate - used, 0))
        headers["X-RateLimit-Reset"] = f"{reset:.3f}"
        headers["X-RateLimit-Reset-After"] = f"{reset - now:.3f}"
        if used > self.route_rate:
            raise Refused(429, 0, "over the route's rate", foreseeable=False)

    def unknown(self, body, other):
        raise Refused(404, 0, f"the mock has no route {other}")

    def gateway(self, body):
        sessions = {"total": 1_000, "remaining": 999, "reset_after": 1, "max_concurrency": 1}
        return {"url": self._gateway.url, "shards": 1, "session_start_limit": sessions}

    def set_commands(self, body):
        limits.check_commands(body)
        given = {"application_id": APPLICATION, "guild_id": None, "version": "1"}
        given["default_member_permissions"] = None
        self.commands = [given | command | {"id": snowflake()} for command in body]
        return self.commands

    # --- Interactions

    def callback(self, body, id, token):
        interaction, kind, data = self.interactions[token], body["type"], body.get("data") or {}
        delay = time.monotonic() - interaction.sent
        if interaction.response:
            raise Refused(400, 40060, "Already acknowledged", foreseeable=False)
        if delay > self.seconds_to_answer:
            raise Refused(404, 10062, "Unknown interaction", foreseeable=False)
        require(id == interaction.id and kind in _CALLBACKS[interaction.type], f"type {kind}")
        if kind == CHOICES:
            limits.check_choices(data["choices"])
        elif kind == OPEN_MODAL:
            limits.check_modal(data)
        elif kind == DEFERRED:
            require(data.get("flags", 0) in (0, EPHEMERAL), "flags of a deferral")
            self._reply(interaction, {"flags": data.get("flags", 0)})
        else:
            limits.check_message(data, flags=_REPLY_FLAGS)
            self._reply(interaction, data)
        interaction.response, interaction.delay = body, delay
        return {"interaction": {"id": id, "type": interaction.type}}

    def _reply(self, interaction, body):
        interaction.messages.append(message := Message(interaction.channel, body))
        if not message.ephemeral:
            interaction.channel.messages.append(message)
        return message.json()

    def _answered(self, token):
        interaction = self.interactions[token]
        if not interaction.messages:
            raise Refused(404, 10015, "Unknown Webhook")
        if time.monotonic() - interaction.sent > limits.TOKEN_SECONDS:
            raise Refused(401, 50027, "Invalid Webhook Token")
        return interaction

    def edit_original(self, body, token):
        return self._edit(self._answered(token).messages[0], body)

    def follow_up(self, body, token):
        interaction = self._answered(token)
        # Discord would put it in the place of the deferral, and ignore its flags.
        require(interaction.messages[0].content, "a follow-up before the reply")
        limits.check_message(body, flags=_REPLY_FLAGS)
        return self._reply(interaction, body)

    # --- Channels

    def _channel(self, id):
        if id not in self.channels:
            raise Refused(404, 10003, "Unknown Channel", foreseeable=False)
        channel = self.channels[id]
        if channel.private and not channel.invited:
            raise Refused(403, 50001, "Missing Access", foreseeable=False)
        if channel.locked:
            raise Refused(403, 160005, "Thread is locked", foreseeable=False)
        if channel.forum:
            raise Refused(400, 50008, "Not a text channel", foreseeable=False)
        if not channel.writable:
            raise Refused(403, 50013, "Missing Permissions", foreseeable=False)
        return channel

    def _moderate(self, body):
        if any(word in body["content"] for word in self.banned):
            raise Refused(400, 200000, "Blocked by automatic moderation", foreseeable=False)

    def get_channel(self, body, channel):
        return self.channels[channel].json()

    def _message(self, channel, id):
        channel = self._channel(channel)
        if channel.archived:
            raise Refused(400, 50083, "Thread is archived", foreseeable=False)
        for message in channel.messages:
            if message.id == id:
                return message
        raise Refused(404, 10008, "Unknown Message", foreseeable=False)

    def _edit(self, message, body):
        limits.check_message(body, flags=SUPPRESS_EMBEDS)
        message.body = message.body | body | {"flags": message.body.get("flags", 0)}
        message.edits += 1
        return message.json()

    def create_message(self, body, channel):
        channel = self._channel(channel)
        limits.check_message(body, flags=SUPPRESS_EMBEDS | SUPPRESS_NOTIFICATIONS)
        self._moderate(body)
        channel.archived = False
        for message in channel.messages if body.get("enforce_nonce") else ():
            if message.body.get("nonce") == body["nonce"]:
                return message.json()
        channel.messages.append(Message(channel, body))
        return channel.messages[-1].json()

    def edit_message(self, body, channel, id):
        message = self._message(channel, id)
        self._moderate(body)
        if message.age > 3_600:
            if not self.old_edits:
                raise Refused(429, _OLD_MESSAGE, "Too many edits", foreseeable=False)
            self.old_edits -= 1
        return self._edit(message, body)

    def delete_message(self, body, channel, id):
        self.channels[channel].messages.remove(self._message(channel, id))
