"""The partner of the last release, to compare with. Its engine is loaded beside ours, under another name."""

import sys
import time
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from bivouac_engine import Record
from bivouac_engine.work import finish

from ..associate import stem_of

_NAME = "released_engine"


class ReleasedPartner:
    def __init__(self, sources: Path, language: str) -> None:
        if _NAME not in sys.modules:
            spec = spec_from_file_location(_NAME, sources / "engine/bivouac_engine/__init__.py")
            assert spec and spec.loader
            sys.modules[_NAME] = module_from_spec(spec)
            spec.loader.exec_module(sys.modules[_NAME])
        self._engine = sys.modules[_NAME]
        self._advising = import_module(f"{_NAME}.landmarks.partner.scout").advising
        reading = import_module(f"{_NAME}.landmarks.partner.lexicon").reading
        self._aids = import_module(f"{_NAME}.landmarks.aids").Aids(sure_footing=True)
        packed = (sources / f"public/lexicon/{language}.lex").read_bytes()
        self._lexicon = finish(reading(packed, stem_of(language)))

    def seconds_for_a_clue(self, record: Record) -> float:
        view = self._engine.Match.replay(self._engine.Record.from_json(record.to_json())).view("scout")
        start = time.process_time()
        finish(self._advising(self._lexicon, view, aids=self._aids))
        return time.process_time() - start
