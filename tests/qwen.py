"""Tiny random Qwen models under the real chat templates, which are read from the installed `trl`."""

import json
from importlib.metadata import distribution

TEMPLATES = {"qwen3": "hermes", "qwen3_5_think": "qwen3_coder", "qwen3_5_nothink": "qwen3_coder"}
_SPECIAL = ("im_start", "vision_start", "vision_end", "image_pad", "video_pad")


def template(name):
    return distribution("trl").locate_file(f"trl/chat_templates/{name}.jinja").read_text("utf-8")


def make_tokenizer(transcripts, name):
    """Byte-level BPE that splits text as Qwen's does, so that two newlines are one token, as they are there."""
    from tokenizers import Regex, Tokenizer, decoders, models, pre_tokenizers, trainers
    from transformers import PreTrainedTokenizerFast
    from transformers.models.qwen2.tokenization_qwen2 import PRETOKENIZE_REGEX

    core = Tokenizer(models.BPE())
    pieces = pre_tokenizers.Split(Regex(PRETOKENIZE_REGEX), "isolated")
    core.pre_tokenizer = pre_tokenizers.Sequence([pieces, pre_tokenizers.ByteLevel(False, use_regex=False)])
    core.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=2000,
        special_tokens=[f"<|{name}|>" for name in _SPECIAL],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    texts = [json.dumps(each["tools"], ensure_ascii=False) for each in transcripts]
    texts += [f"{message['content']}\n\n" for each in transcripts for message in each["messages"]]
    core.train_from_iterator([*texts, *["-\n\n"] * 100], trainer)
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=core, eos_token="<|im_end|>", pad_token="<|endoftext|>")
    tokenizer.add_tokens([f"<{end}{tag}>" for tag in ("tool_call", "tool_response", "think") for end in ("", "/")])
    tokenizer.chat_template = template(name)
    return tokenizer


def model_type(name):
    return "qwen3_5" if name.startswith("qwen3_5") else "qwen3"


def save_model(folder, transcripts, name, weights=True):
    import torch
    import transformers

    tokenizer = make_tokenizer(transcripts, name)
    text = {
        "vocab_size": len(tokenizer),
        "hidden_size": 32,
        "intermediate_size": 32,
        "num_hidden_layers": 2,
        "num_attention_heads": 2,
        "num_key_value_heads": 1,
        "head_dim": 16,
        "max_position_embeddings": 32768,
        "tie_word_embeddings": True,
        "eos_token_id": tokenizer.eos_token_id,
    }
    if model_type(name) == "qwen3":
        kind, config = transformers.Qwen3ForCausalLM, transformers.Qwen3Config(**text)
    else:
        text |= {
            "layer_types": ["linear_attention", "full_attention"],
            "linear_key_head_dim": 8,
            "linear_value_head_dim": 8,
            "linear_num_key_heads": 1,
            "linear_num_value_heads": 2,
        }
        vision = {"depth": 1, "hidden_size": 8, "intermediate_size": 8, "num_heads": 1, "out_hidden_size": 32}
        kind = transformers.Qwen3_5ForConditionalGeneration
        config = transformers.Qwen3_5Config(text_config=text, vision_config=vision, tie_word_embeddings=True)
    torch.manual_seed(0)
    (kind(config) if weights else config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder
