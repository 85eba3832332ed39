import os
import signal
import subprocess
import sys

import pytest

# The real command, in which the whole terminal gets Ctrl-C while each worker is still importing.
PROGRAM = """
import os, signal

if __name__ == "__main__":
    from rulewright_tools.cli.main import main

    signal.signal(signal.SIGINT, signal.default_int_handler)
    main()
else:
    os.killpg(0, signal.SIGINT)
"""


@pytest.mark.skipif(not hasattr(os, "killpg"), reason="needs process groups")
def test_ctrl_c_as_the_workers_start_is_a_clean_stop(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    command = [sys.executable, tmp_path / "program.py", "sim", "breakthrough", "--games", "1000000", "--jobs", "2"]
    done = subprocess.run(command, capture_output=True, text=True, start_new_session=True, check=False)
    assert (done.returncode, "Traceback" in done.stderr) == (128 + signal.SIGINT, False), done.stderr
