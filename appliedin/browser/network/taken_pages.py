"""Pages of a form that the site took on an earlier visit, and that must not reach it again.

To get back to a page that a script opened, the pages before it are filled and pressed once more. Their
requests stay in the browser, and the page gets the reply that the site gave to that very request.
"""

from pydantic import BaseModel, ConfigDict

from appliedin.browser.network.exchange import Exchange
from appliedin.browser.network.repeats import content_of, looks_random
from appliedin.browser.network.traffic import Reply, Request


class TakenRequest(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    step: int
    method: str
    endpoint: tuple[str, str]
    content: list[tuple[str, str]]
    reply: Reply

    @classmethod
    def of(cls, step: int, request: Request, reply: Reply) -> "TakenRequest":
        return cls(
            step=step,
            method=request.method,
            endpoint=request.endpoint,
            content=content_of(request),
            reply=reply,
        )

    def is_repeated_by(self, request: Request, uploads: list[Exchange]) -> bool:
        """A file that was uploaded afresh has a new key. Any other difference makes it another request."""
        if (request.method, request.endpoint) != (self.method, self.endpoint):
            return False
        content = content_of(request)
        if [name for name, _ in content] != [name for name, _ in self.content]:
            return False
        issued = b" ".join(one.reply.body for one in uploads if one.reply).replace(b"\\/", b"/")
        changed = [value for _, value in set(content) - set(self.content)]
        return all(looks_random(value) and value.encode() in issued for value in changed)
