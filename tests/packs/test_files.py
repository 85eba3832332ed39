import pytest
from tests.packs.helpers import only

from rulewright.packs.files import write_atomically
from rulewright.packs.problems import Problems
from rulewright.packs.sources import pack_file
from rulewright.packs.tree import NOWHERE


def test_writing_keeps_line_ends_permissions_and_links(tmp_path):
    real, link = tmp_path / "real.yaml", tmp_path / "link.yaml"
    real.touch(0o640)
    link.symlink_to(real)
    write_atomically(link, "é\r\n")
    assert (real.read_bytes(), real.stat().st_mode & 0o777, link.is_symlink()) == ("é\r\n".encode(), 0o640, True)


def test_a_failed_write_names_the_file_and_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(OSError, match="taken"):
        write_atomically(tmp_path / "taken", "text")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


def test_content_can_name_only_files_inside_its_pack(tmp_path):
    pack, outside = tmp_path / "pack", tmp_path / "outside.png"
    write_atomically(pack / "art" / "cover.png", b"")
    outside.touch()
    (pack / "link.png").symlink_to(outside)
    assert pack_file(pack, "art\\cover.png", NOWHERE, Problems()) == pack / "art" / "cover.png"
    for name, code in [
        *((name, "outside-pack") for name in ("../outside.png", str(outside), "link.png", "a\0")),
        *((name, "missing-file") for name in ("cover.png", "art", "x" * 5000)),
    ]:
        problems = Problems()
        assert pack_file(pack, name, NOWHERE, problems) is None
        only(problems.diagnostics, code)
