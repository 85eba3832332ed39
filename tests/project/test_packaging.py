import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).parents[2]
INSTALLED_AS = {
    "engine/rulewright": "rulewright",
    "content": "rulewright/content",
    "schemas": "rulewright/schemas",
    "tools/rulewright_tools": "rulewright_tools",
    "site": "rulewright_tools/site",
}


def test_a_wheel_holds_every_module_and_data_file_and_nothing_stale(tmp_path):
    source = tmp_path / "source"
    for folder in INSTALLED_AS:
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for file in [ROOT / "pyproject.toml", ROOT / "setup.py", *ROOT.glob("README.md"), *ROOT.glob("LICEN*")]:
        shutil.copy(file, source)
    stale = source / "build/lib/rulewright/content/deleted.yaml"
    stale.parent.mkdir(parents=True)
    stale.touch()
    expected = {
        f"{installed}/{path.relative_to(source / folder).as_posix()}"
        for folder, installed in INSTALLED_AS.items()
        for path in (source / folder).rglob("*")
        if path.is_file()
    }

    command = [sys.executable, "-m", "build", "--no-isolation", "--skip-dependency-check", "--outdir", tmp_path, source]
    for kinds in (["--wheel"], []):  # straight from the checkout, then by way of a source distribution
        built = subprocess.run([*command, *kinds], env=os.environ | {"RULEWRIGHT_PLAIN": "1"}, capture_output=True)
        assert built.returncode == 0, built.stderr.decode()
        with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
            assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected
            licences = {Path(name).name for name in wheel.namelist() if ".dist-info/licenses/" in name}
            assert licences == {"LICENSE", "OFL.txt"}
