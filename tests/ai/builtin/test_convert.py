import gguf
import numpy as np
import pytest


@pytest.fixture(scope="module")
def tensors(converted):
    return {t.name: gguf.dequantize(t.data, t.tensor_type) for t in gguf.GGUFReader(converted).tensors}


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("token_embd", "model.embed_tokens"),
        ("output_norm", "model.norm"),
        ("blk.0.attn_v", "model.layers.0.self_attn.v_proj"),
        ("blk.1.ffn_down", "model.layers.1.mlp.down_proj"),
    ],
)
def test_weights_survive(tensors, weights, ours, theirs):
    assert len(tensors) == len(weights)
    np.testing.assert_allclose(tensors[f"{ours}.weight"], weights[f"{theirs}.weight"], atol=0.01)


@pytest.mark.parametrize(("part", "heads"), [("q", 2), ("k", 1)])
def test_each_heads_halves_are_interleaved_for_rotation(tensors, weights, part, heads):
    order = [head * 32 + half + row for head in range(heads) for row in range(16) for half in (0, 16)]
    source = weights[f"model.layers.0.self_attn.{part}_proj.weight"]
    np.testing.assert_allclose(tensors[f"blk.0.attn_{part}.weight"], source[order], atol=0.01)
