"""The models that can be asked for by name."""

from dataclasses import dataclass
from typing import Literal

Quantization = Literal["Q4_0", "Q8_0"]

GAUGE = "builtin:tiny"  # measures how likely a story's words are
MEASURED_TOKENS = 512


@dataclass(frozen=True)
class Entry:
    label: str
    ready_repo: str
    ready_file: str
    source_repo: str
    weights: tuple[str, ...]
    quantization: Quantization
    """Used when converting. NumPy can write these two, and not the K-quants that ready files use."""
    system_opening: str = ""
    system_closing: str = "<|im_end|>\n"
    answer_opening: str = ""

    @property
    def chat_template(self) -> str:
        """ChatML, in which nothing a player types can pass for a control token and end the turn."""
        return (
            "{% for message in messages %}"
            "{% set text = (message.content or '') | replace('<|', '< |') %}"
            "<|im_start|>{{ message.role + '\\n' }}"
            "{% if message.role == 'system' %}"
            f"{{{{ {self.system_opening!r} + text + {self.system_closing!r} }}}}"
            "{% elif message.role == 'assistant' %}"
            f"{{{{ {self.answer_opening!r} + text + '<|im_end|>\\n' }}}}"
            "{% else %}{{ text + '<|im_end|>\\n' }}{% endif %}"
            "{% endfor %}"
            "{% if add_generation_prompt %}"
            f"{{{{ '<|im_start|>assistant\\n' + {self.answer_opening!r} }}}}"
            "{% endif %}"
        )


CATALOG = {
    "builtin": Entry(
        label="SmolLM3-3B",
        ready_repo="ggml-org/SmolLM3-3B-GGUF",
        ready_file="SmolLM3-Q4_K_M.gguf",
        source_repo="HuggingFaceTB/SmolLM3-3B",
        weights=("model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"),
        quantization="Q4_0",
        # The publisher's layout without today's date, which would change every prompt overnight.
        system_opening="## Metadata\n\nReasoning Mode: /no_think\n\n## Custom Instructions\n\n",
        system_closing="\n\n",
        answer_opening="<think>\n\n</think>\n",
    ),
    "builtin:small": Entry(
        label="SmolLM2-1.7B-Instruct",
        ready_repo="HuggingFaceTB/SmolLM2-1.7B-Instruct-GGUF",
        ready_file="smollm2-1.7b-instruct-q4_k_m.gguf",
        source_repo="HuggingFaceTB/SmolLM2-1.7B-Instruct",
        weights=("model.safetensors",),
        quantization="Q4_0",
    ),
    "builtin:tiny": Entry(
        label="SmolLM2-360M-Instruct",
        ready_repo="HuggingFaceTB/SmolLM2-360M-Instruct-GGUF",
        ready_file="smollm2-360m-instruct-q8_0.gguf",
        source_repo="HuggingFaceTB/SmolLM2-360M-Instruct",
        weights=("model.safetensors",),
        quantization="Q8_0",
    ),
}


def is_builtin(name: str) -> bool:
    """True for a mistyped `builtin:x` too, so that it is explained here and not sent to a provider."""
    return name == "builtin" or name.startswith("builtin:") or name.lower().endswith(".gguf")
