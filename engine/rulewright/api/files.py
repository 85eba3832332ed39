"""Reading text and YAML within the limits, writing files safely, and caching."""

from rulewright.caching import cached_on_owner
from rulewright.packs import limits
from rulewright.packs.files import MANIFEST_NAMES, bytes_of, path_from, path_inside, write_atomically
from rulewright.packs.reading import parse_yaml, read_text
from rulewright.packs.syntax import split_lines
from rulewright.packs.writing.changes import FileChange, StaleEditError, encoded_like, refuse_zipped, write_all
from rulewright.packs.writing.guard import InTheWayError, Objection, already_exists, check_free, write_guarded
from rulewright.packs.writing.locks import lock_home, locked
from rulewright.packs.zips.paths import file_bytes, is_file, is_zip, zip_fault, zip_holding, zipped_files
from rulewright.packs.zips.unpacking import unpack

__all__ = [
    "MANIFEST_NAMES",
    "FileChange",
    "InTheWayError",
    "Objection",
    "StaleEditError",
    "already_exists",
    "bytes_of",
    "cached_on_owner",
    "check_free",
    "encoded_like",
    "file_bytes",
    "is_file",
    "is_zip",
    "limits",
    "lock_home",
    "locked",
    "parse_yaml",
    "path_from",
    "path_inside",
    "read_text",
    "refuse_zipped",
    "split_lines",
    "unpack",
    "write_all",
    "write_atomically",
    "write_guarded",
    "zip_fault",
    "zip_holding",
    "zipped_files",
]
