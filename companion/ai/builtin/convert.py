"""Turns a publisher's safetensors into one quantized GGUF file. Runs as a child process."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Kind

from companion.ai.builtin import child
from companion.ai.builtin.safetensors import Tensor, tensors_in

# A config's model_type, and llama.cpp's names for that architecture and its pre-tokenizer.
FAMILIES = {"smollm3": (gguf.MODEL_ARCH.SMOLLM3, "smaug-bpe"), "llama": (gguf.MODEL_ARCH.LLAMA, "smollm")}
WEIGHTS_AT_ONCE = 1 << 18


def convert(
    folder: Path, target: Path, quantization: Kind, chat_template: str, report: Callable[[int, int], None]
) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    architecture, pre_tokenizer = FAMILIES[config["model_type"]]
    writer = gguf.GGUFWriter(target, gguf.MODEL_ARCH_NAMES[architecture])
    _describe_network(writer, config)
    _describe_tokenizer(writer, config, json.loads((folder / "tokenizer.json").read_bytes()))
    writer.add_tokenizer_pre(pre_tokenizer)
    writer.add_chat_template(chat_template)
    writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{quantization.name}"])
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)

    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    tensors = [tensor for path in sorted(folder.glob("*.safetensors")) for tensor in tensors_in(path)]
    for tensor in tensors:
        name = names.get_name(tensor.name, try_suffixes=(".weight",))
        if name is None:
            raise ValueError(f"{tensor.name} has no place in this kind of model")
        kind = _kind(tensor, quantization)
        nbytes = int(np.prod(gguf.quant_shape_to_byte_shape(tensor.shape, kind)))
        writer.add_tensor_info(name, tensor.shape, np.dtype(np.float32), nbytes, raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    writer.close()

    # The writer takes only whole tensors, and the embeddings alone are a gigabyte as floats.
    head_size = config["hidden_size"] // config["num_attention_heads"]
    done, total = 0, sum(tensor.nbytes for tensor in tensors)
    with target.open("ab") as file:
        writer.write_padding(file, file.tell())
        for tensor in tensors:
            rotary = tensor.name.endswith(("q_proj.weight", "k_proj.weight"))
            for rows in tensor.rows(head_size if rotary else max(1, WEIGHTS_AT_ONCE // tensor.shape[-1])):
                if rotary:  # llama.cpp rotates neighbouring rows; Transformers pairs a head's two halves
                    rows = rows.reshape(2, head_size // 2, -1).swapaxes(0, 1).reshape(rows.shape)
                file.write(gguf.quantize(rows, _kind(tensor, quantization)).tobytes())
            writer.write_padding(file, file.tell())
            done += tensor.nbytes
            report(done, total)
        file.flush()
        os.fsync(file.fileno())


def _kind(tensor: Tensor, quantization: Kind) -> Kind:
    if len(tensor.shape) == 1:
        return Kind.F32
    # These choose each word, and suffer most from rounding.
    return Kind.Q8_0 if tensor.name.endswith(("embed_tokens.weight", "lm_head.weight")) else quantization


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_vocab_size(config["vocab_size"])


def _describe_tokenizer(writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any]) -> None:
    tokens = [f"[PAD{number}]" for number in range(config["vocab_size"])]
    types = [gguf.TokenType.UNUSED] * len(tokens)
    for text, number in tokenizer["model"]["vocab"].items():
        tokens[number], types[number] = text, gguf.TokenType.NORMAL
    for added in tokenizer["added_tokens"]:
        tokens[added["id"]] = added["content"]
        types[added["id"]] = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
    merges = tokenizer["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_token_list(tokens)
    writer.add_token_types(types)
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def main() -> None:
    job = child.begin()
    try:
        convert(
            Path(job["folder"]),
            Path(job["target"]),
            Kind[job["quantization"]],
            job["chat_template"],
            lambda done, total: child.tell(done=done, total=total),
        )
    except OSError as error:
        child.tell(errno=error.errno, reason=error.strerror)
    except (ValueError, LookupError, TypeError) as error:
        child.tell(damaged=str(error))
    else:
        child.tell(finished=True)


if __name__ == "__main__":
    main()
