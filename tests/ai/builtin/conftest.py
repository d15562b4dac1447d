"""A hub on loopback, and a model of random weights small enough to convert and serve in a test."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest

from companion.ai.builtin import BuiltinModel
from companion.ai.builtin.catalog import CATALOG


class HubHandler(BaseHTTPRequestHandler):
    """Answers as huggingface.co does: a redirect that carries the checksum, then the storage."""

    def do_GET(self):
        hub, key = self.server, self.path.removeprefix("/storage")
        body = hub.files.get(key)
        if hub.status or body is None:
            return self.answer(hub.status or hub.refusal, {"Content-Length": 0})
        if key == self.path:
            checksum = {"X-Linked-Etag": f'"{hashlib.sha256(body).hexdigest()}"'} if hub.checksums else {}
            return self.answer(302, {"Location": f"/storage{key}", "Content-Length": 0, **checksum})
        asked = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").rstrip("-"))
        start = asked if hub.ranges else 0
        headers = {"Content-Length": len(body) - start, "ETag": f'"{"f" * 64}"', "Content-Type": hub.type}
        self.answer(206 if start else 200, headers)
        if self.command == "GET":
            hub.gets.append((key.rpartition("/")[2], asked))
            self.wfile.write(hub.spoil(body)[start:][: hub.bytes_per_answer])
        return None

    do_HEAD = do_GET

    def answer(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()

    def log_message(self, *_):
        pass


class LocalHub(ThreadingHTTPServer):
    status = None
    refusal = 403
    ranges = True
    checksums = True
    bytes_per_answer = None
    type = "application/octet-stream"

    def __init__(self):
        super().__init__(("127.0.0.1", 0), HubHandler)
        self.files, self.gets = {}, []
        self.spoil = bytes

    def publish(self, repo, files):
        self.files |= {f"/{repo}/resolve/main/{name}": body for name, body in files.items()}

    def handle_error(self, *_):
        """Clients hang up on purpose here."""

    def close(self):
        self.shutdown()
        self.server_close()


@pytest.fixture
def hub(monkeypatch):
    server = LocalHub()
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}/")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("companion.ai.builtin.hub.RETRY_PAUSE_SECONDS", 0)
    yield server
    server.close()


def safetensors(weights):
    header, data = {"__metadata__": {"format": "pt"}}, b""
    for name, values in weights.items():
        raw = (values.view(np.uint32) >> 16).astype("<u2").tobytes()
        header[name] = {
            "dtype": "BF16",
            "shape": values.shape,
            "data_offsets": [len(data), len(data) + len(raw)],
        }
        data += raw
    encoded = json.dumps(header).encode()
    return len(encoded).to_bytes(8, "little") + encoded + data


def byte_level_tokenizer():
    printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
    tokens = [*map(chr, printable), *map(chr, range(256, 512 - len(printable))), "th"]
    added = {"<|im_start|>": True, "<|im_end|>": True, "<think>": False, "</think>": False}
    return {
        "model": {"vocab": {token: number for number, token in enumerate(tokens)}, "merges": [["t", "h"]]},
        "added_tokens": [
            {"id": number, "content": text, "special": special}
            for number, (text, special) in enumerate(added.items(), len(tokens))
        ],
    }


@pytest.fixture(scope="session")
def weights():
    shapes = {"model.embed_tokens.weight": (264, 64), "model.norm.weight": (64,)}
    layer = {
        "input_layernorm": (64,),
        "post_attention_layernorm": (64,),
        "self_attn.q_proj": (64, 64),
        "self_attn.k_proj": (32, 64),
        "self_attn.v_proj": (32, 64),
        "self_attn.o_proj": (64, 64),
        "mlp.gate_proj": (96, 64),
        "mlp.up_proj": (96, 64),
        "mlp.down_proj": (64, 96),
    }
    shapes |= {f"model.layers.{n}.{part}.weight": shape for n in range(2) for part, shape in layer.items()}
    random = np.random.default_rng(0)
    return {name: random.normal(0, 0.2, shape).astype(np.float32) for name, shape in shapes.items()}


@pytest.fixture(scope="session")
def source_files(weights):
    """What the publisher of a catalog's model would hold."""

    def files(name):
        shards = CATALOG[name].weights
        config = {
            "model_type": "smollm3" if name == "builtin" else "llama",
            "num_hidden_layers": 2,
            "hidden_size": 64,
            "intermediate_size": 96,
            "num_attention_heads": 2,
            "num_key_value_heads": 1,
            "max_position_embeddings": 4096,
            "rms_norm_eps": 1e-5,
            "rope_theta": 10000,
            "vocab_size": 264,
            "bos_token_id": 257,
            "eos_token_id": 258,
        }
        return {
            "config.json": json.dumps(config).encode(),
            "tokenizer.json": json.dumps(byte_level_tokenizer()).encode(),
            **{
                shard: safetensors(dict(list(weights.items())[number :: len(shards)]))
                for number, shard in enumerate(shards)
            },
        }

    return files


@pytest.fixture(scope="session")
def converted(tmp_path_factory, source_files):
    import gguf

    from companion.ai.builtin.convert import convert

    folder = tmp_path_factory.mktemp("source")
    for name, body in source_files("builtin").items():
        (folder / name).write_bytes(body)
    target = folder / "Zoë's model.gguf"
    template = CATALOG["builtin:tiny"].chat_template
    convert(folder, target, gguf.GGMLQuantizationType.Q8_0, template, lambda *_: None)
    return target


@pytest.fixture
def make_model(tmp_path):
    made = []

    def make(name):
        made.append(BuiltinModel(str(name), tmp_path))
        return made[-1]

    yield make
    for model in made:
        model.stop()
