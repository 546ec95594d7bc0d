"""all-MiniLM-L6-v2 on ONNX Runtime: a text's vector."""

import hashlib

import numpy as np
from numpy.typing import NDArray

from kg.search.meaning.files import Files, NoModel

MOST_TOKENS = 256

Vector = NDArray[np.float32]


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

    def embed(self, text: str) -> Vector:
        """Of length 1. Texts go one at a time: a batch costs memory, and its members sway each other."""
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        tokens = self._session.run(None, {name: inputs[name] for name in self._inputs})[0][0]
        mean = tokens.mean(axis=0)
        vector: Vector = mean / np.linalg.norm(mean)
        return vector
