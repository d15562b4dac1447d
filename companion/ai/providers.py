"""How OpenAI-compatible servers differ, as data."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import httpx2

from companion.ai.errors import ModelError

OPENAI_URL = "https://api.openai.com/v1"
THINKING_TOKENS = 4000


@dataclass(frozen=True)
class Provider:
    token_limit: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    # Thoughts count against the token limit, so a model that thinks is given this many more.
    thinking_tokens: int = 0
    unsupported: frozenset[str] = frozenset()
    # Set only where the server would cut a longer prompt without saying so.
    context_tokens: int | None = None
    extra_body: Mapping[str, Any] = field(default_factory=dict)
    builtin: bool = False

    def without(self, parameter: str) -> "Provider":
        """This provider, now known to reject `parameter`."""
        if parameter == "max_tokens":
            # It is the reasoning models that reject the older name.
            return replace(self, token_limit="max_completion_tokens", thinking_tokens=THINKING_TOKENS)
        if parameter == "max_completion_tokens":
            return replace(self, token_limit="max_tokens")
        return replace(self, unsupported=self.unsupported | {parameter})

    def would_cut(self, prompt: str, max_tokens: int) -> bool:
        # English runs at a little over four bytes a token.
        needed = len(prompt.encode()) / 4 + max_tokens
        return self.context_tokens is not None and needed > self.context_tokens

    def did_cut(self, prompt: str, prompt_tokens: int) -> bool:
        """Catches a server set to a smaller context than its default."""
        if self.context_tokens is None:
            return False
        # A word takes at least one token. Small counts prove nothing: they may leave out a cached prefix.
        return prompt_tokens in (2048, self.context_tokens) or 1000 <= prompt_tokens < len(prompt.split())


LLAMA_CPP = Provider(extra_body={"chat_template_kwargs": {"enable_thinking": False}}, builtin=True)
OLLAMA = Provider(context_tokens=4096, extra_body={"reasoning_effort": "none"})
OPENAI = Provider(token_limit="max_completion_tokens")
OPENAI_REASONING = Provider(
    token_limit="max_completion_tokens",
    thinking_tokens=THINKING_TOKENS,
    unsupported=frozenset({"temperature", "logprobs"}),
    extra_body={"reasoning_effort": "low"},
)
# LM Studio, vLLM, OpenRouter and the rest start from the common ground and say what they reject.
GENERIC = Provider()

_OPENAI_REASONERS = re.compile(r"(openai/)?(o\d|gpt-[5-9])(?!.*chat)", re.IGNORECASE)
_OTHER_REASONERS = re.compile(r"deepseek-r|qwq|qwen3|gpt-oss|magistral|gemini|think|reason", re.IGNORECASE)


def checked_url(base_url: str) -> httpx2.URL:
    advice = "OPENAI_BASE_URL is not a usable URL. It should look like http://localhost:11434/v1."
    try:
        url = httpx2.URL(base_url.strip())
    except httpx2.InvalidURL:
        raise ModelError("url", advice) from None
    if url.scheme not in ("http", "https") or not url.host or (url.port or 0) > 65535:
        raise ModelError("url", advice)
    return url


def checked_key(api_key: str | None, url: httpx2.URL) -> str:
    """The key, or nothing: a local server needs none."""
    key = (api_key or "").strip()
    if not key and url.host == "api.openai.com":
        advice = "Put an API key in OPENAI_API_KEY, or your own server's address in OPENAI_BASE_URL."
        raise ModelError("key", advice)
    if not (key.isascii() and key.isprintable()):
        raise ModelError("key", "The API key holds a character that no key has. Copy OPENAI_API_KEY again.")
    return key


def choose_provider(url: httpx2.URL, model: str) -> Provider:
    if url.port == 11434 or url.host == "ollama":
        provider = OLLAMA
    elif _OPENAI_REASONERS.match(model):
        provider = OPENAI_REASONING
    elif url.host == "api.openai.com":
        provider = OPENAI
    else:
        provider = GENERIC
    return replace(provider, thinking_tokens=THINKING_TOKENS) if _OTHER_REASONERS.search(model) else provider


_UNSUPPORTED = r"(unsupported|not supported|unrecognized|unknown|unexpected|not permitted|not allowed)"
# The parameters that a request can do without, and how complaints refer to them.
_MENTIONS = {
    "temperature": r"temperature",
    "logprobs": r"logprobs",
    "response_format": r"response.format|json.schema|structured.output",
    "stream_options": r"stream_options|include_usage",
    "stream": r"\bstream(ing)?\b",
    "reasoning_effort": r"reasoning|\bthink",
    "chat_template_kwargs": r"chat_template_kwargs",
}


def rejected_parameter(complaint: str, sent: Collection[str]) -> str | None:
    """The first of the parameters sent that a complaint names."""
    mentions = dict(_MENTIONS)
    # A complaint about the limit's size is no reason to change its name.
    if re.search(_UNSUPPORTED, complaint, re.IGNORECASE):
        mentions |= {name: name for name in ("max_tokens", "max_completion_tokens")}
    found = {
        name: match.start()
        for name, mention in mentions.items()
        if name in sent and (match := re.search(mention, complaint, re.IGNORECASE))
    }
    return min(found, key=found.__getitem__, default=None)


def strict_schema(schema: Mapping[str, Any]) -> dict[str, Any]:
    """The schema as strict mode wants it: every field required, no others, and no string lengths."""
    strict = {key: value for key, value in schema.items() if key not in ("minLength", "maxLength", "default")}
    if "items" in strict:
        strict["items"] = strict_schema(strict["items"])
    if "properties" in strict:
        fields = {name: strict_schema(part) for name, part in strict["properties"].items()}
        strict |= {"properties": fields, "required": list(fields), "additionalProperties": False}
    return strict
