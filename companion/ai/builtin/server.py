"""llama.cpp's OpenAI-compatible server on a free loopback port. Runs as a child process."""

import os
import threading

import xllamacpp

from companion.ai.builtin import child
from companion.ai.builtin.catalog import MEASURED_TOKENS

CONTEXT_TOKENS = 4096


def main() -> None:
    job = child.begin()
    params = xllamacpp.CommonParams()
    params.model.path = job["path"]
    params.model_alias = {job["label"]}
    params.hostnames = ["127.0.0.1"]
    params.port = 0
    params.api_keys = [job["api_key"]]
    params.ui = False
    params.endpoint_slots = False
    params.offline = True
    params.verbosity = 1  # errors only

    params.chat_template = job["chat_template"]
    params.enable_reasoning = 0
    params.default_template_kwargs = {"enable_thinking": "false"}

    # One request at a time. What it made of each prompt's examples is kept on disk, not in memory.
    params.n_parallel = 1
    params.n_ctx = CONTEXT_TOKENS
    params.cache_ram_mib = 0
    params.slot_save_path = job["prompts_folder"] + os.sep
    # Weights are repacked for the processor, so a mapped file would be held twice.
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE

    if job["measuring"]:  # /embedding then gives each token's last hidden state, as it is
        params.embedding = True
        params.pooling_type = xllamacpp.llama_pooling_type.LLAMA_POOLING_TYPE_NONE
        params.n_ctx = params.n_batch = params.n_ubatch = MEASURED_TOKENS

    server = xllamacpp.Server(params)
    child.tell(address=server.listening_address)
    threading.Event().wait()


if __name__ == "__main__":
    main()
