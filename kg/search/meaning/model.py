"""all-MiniLM-L6-v2 on ONNX Runtime: where its files are, and a text's vector."""

import hashlib
import os
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kg.errors import BadInput

FOLDER_VARIABLE = "TABLEJUDGE_MODEL"
REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
TOKENIZER = "tokenizer.json"
# The first is what we fetch: with 8-bit weights it is a quarter of the size, and finds as much.
WEIGHTS = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
MOST_TOKENS = 256

Vector = NDArray[np.float32]


class NoModel(BadInput):
    """The model cannot be found, fetched or run."""


class Files(NamedTuple):
    tokenizer: Path
    weights: Path


def locate(fetch: bool) -> Files:
    """In the user's folder if one is named, else in the hub's cache, fetched there only if asked."""
    if folder := os.environ.get(FOLDER_VARIABLE):
        return _in_folder(Path(folder).expanduser())
    return Files(_from_hub(TOKENIZER, fetch), _from_hub(WEIGHTS[0], fetch))


def _in_folder(folder: Path) -> Files:
    weights = next((folder / name for name in WEIGHTS if os.access(folder / name, os.R_OK)), None)
    if weights is None or not os.access(folder / TOKENIZER, os.R_OK):
        raise NoModel(f"The folder that {FOLDER_VARIABLE} names must hold {TOKENIZER} and model.onnx.")
    return Files(folder / TOKENIZER, weights)


def _from_hub(name: str, fetch: bool) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(kept := try_to_load_from_cache(REPOSITORY, name, revision=REVISION), str):
        return Path(kept)
    if not fetch:
        raise NoModel("The search model has not been fetched.")
    try:
        return Path(str(hf_hub_download(REPOSITORY, name, revision=REVISION)))
    except Exception as error:  # The client lets through the errors of the network, of HTTP and of the disk.
        raise NoModel(
            f"The search model cannot be fetched from huggingface.co ({type(error).__name__}). "
            f"Check the network, or name a folder that holds it in {FOLDER_VARIABLE}."
        ) from error


class Model:
    """Threads may share one."""

    def __init__(self, files: Files) -> None:
        try:
            self._load(files)
            self.width = len(self.embed("rule"))
        except Exception as error:  # Neither library has a base class for its errors.
            raise NoModel(f"The search model cannot be run ({type(error).__name__}).") from error

    def _load(self, files: Files) -> None:
        import onnxruntime
        import tokenizers

        with files.weights.open("rb") as weights:
            self.fingerprint = hashlib.file_digest(weights, "sha256").digest()
        tokenizer = tokenizers.Tokenizer.from_file(files.tokenizer)
        tokenizer.padding, tokenizer.truncation = None, tokenizers.Truncation(MOST_TOKENS)
        self._tokenizer = tokenizer.compile()
        options = onnxruntime.SessionOptions()
        # One thread leaves the other cores to the site, and without an arena memory is given back.
        options.intra_op_num_threads, options.enable_cpu_mem_arena = 1, False
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(files.weights, options, ["CPUExecutionProvider"])
        self._inputs = [node.name for node in self._session.get_inputs()]

    def knows(self, word: str) -> bool:
        """Whether it is common English: the model has a token for it, beside those for the start and end."""
        return len(self._tokenizer.encode(word).ids) == 3

    def embed(self, text: str) -> Vector:
        """Of length 1. Texts go one at a time: a batch costs memory, and its members sway each other."""
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        tokens = self._session.run(None, {name: inputs[name] for name in self._inputs})[0][0]
        mean = tokens.mean(axis=0)
        vector: Vector = mean / np.linalg.norm(mean)
        return vector
