import re
from pathlib import Path

from tests.authoring.helpers import run
from tests.packs.helpers import write_pack

PAGE = Path(__file__).parents[2] / "docs/mods.md"


def test_the_examples_in_the_mod_reference_make_one_sound_mod(tmp_path):
    manifest, *examples = re.findall(r"(?s)```yaml\n(.*?)```", PAGE.read_text(encoding="utf-8"))
    folder = write_pack(tmp_path / "paladins", **{f"example{index}": text for index, text in enumerate(examples)})
    (folder / "pack.yaml").write_text(manifest)
    result = run("check", folder, "--strict")
    assert result.exit_code == 0, result.output
    assert run("show", folder, "phases.action.do.2.gain.mp").stdout == "1\n"
