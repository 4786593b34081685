"""The optional sentence-embedding model, run locally with ONNX Runtime. Only `download` uses the network."""

import logging
import shutil
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from appliedin.errors import AppliedInError

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
MEGABYTES = 24
_FILES = {"model.onnx": "onnx/model_quantized.onnx", "tokenizer.json": "tokenizer.json"}
_PACKAGES = ("onnxruntime", "tokenizers", "huggingface_hub")
_MOST_TOKENS = 128


class Embedder:
    def __init__(self, folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 4
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self._vector = lru_cache(maxsize=8192)(self._embed)

    def similarity(self, one: str, other: str) -> float:
        """The cosine of the two texts: about 0 when unrelated, and 1 when the same."""
        return float(self._vector(one) @ self._vector(other))

    def _embed(self, text: str) -> Any:
        import numpy

        # The tokenizer's own file pads every text to one length. The padding token is 0.
        tokens = [token for token in self._tokenizer.encode(text).ids if token]
        ids = numpy.array([tokens[:_MOST_TOKENS]], dtype=numpy.int64)
        feed = {
            "input_ids": ids,
            "attention_mask": numpy.ones_like(ids),
            "token_type_ids": numpy.zeros_like(ids),
        }
        mean = self._session.run(None, feed)[0][0].mean(axis=0)
        return mean / numpy.linalg.norm(mean)


def is_installed(folder: Path | None) -> bool:
    return folder is not None and all((folder / name).is_file() for name in _FILES)


def load(folder: Path | None) -> Embedder | None:
    """None unless the model is there and runs. Suggestions then come from words alone."""
    return _load(folder) if folder and is_installed(folder) else None


@cache
def _load(folder: Path) -> Embedder | None:
    try:
        return Embedder(folder)
    except Exception:  # Both libraries raise bare Exceptions for a damaged file.
        logging.getLogger(__name__).exception("The embedding model in %s does not load", folder)
        return None


def download(folder: Path) -> None:
    """Fetch the model from Hugging Face. The caller has the person's consent."""
    if not all(map(find_spec, _PACKAGES)):
        raise AppliedInError(
            'The model needs more packages. Run `pip install "appliedin[embeddings]"` first.'
        )
    from huggingface_hub import constants, hf_hub_download

    constants.HF_HUB_DISABLE_TELEMETRY = True
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as scratch:
        ready = Path(scratch, "ready")
        ready.mkdir()
        try:
            for name, remote in _FILES.items():
                shutil.copy(hf_hub_download(REPOSITORY, remote, token=False, cache_dir=scratch), ready / name)
            Embedder(ready)
        except Exception as error:
            raise AppliedInError(
                f"Could not fetch {REPOSITORY} from Hugging Face ({type(error).__name__}). "
                "Check the connection and try again. Suggestions work without it."
            ) from error
        shutil.rmtree(folder, ignore_errors=True)
        ready.rename(folder)
    _load.cache_clear()
