"""Where the search model's files are, and fetching them."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from kg.errors import BadInput

FOLDER_VARIABLE = "TABLEJUDGE_MODEL"
REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
TOKENIZER = "tokenizer.json"
# The first is what we fetch: with 8-bit weights it is a quarter of the size, and finds as much.
WEIGHTS = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
VECTORS = "vectors.sqlite"


class NoModel(BadInput):
    """The model cannot be found, fetched or run."""


class Files(NamedTuple):
    tokenizer: Path
    weights: Path


def locate(fetch: bool) -> Files:
    """In the user's folder if one is named, else in the hub's cache, fetched there only if asked."""
    if find_spec("onnxruntime") is None:
        raise NoModel(
            "The search model needs onnxruntime, which is not installed. On a Mac with Apple silicon and "
            "macOS 14 or later, install tablejudge[model]."
        )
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
