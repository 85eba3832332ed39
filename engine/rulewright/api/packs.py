"""Finding packs, and merging a game with its mods."""

from rulewright.packs.content import Change, Content, FileCache, Manifest, load_content
from rulewright.packs.finding import find_pack, line_up, packs_below, packs_of, shipped_packs
from rulewright.packs.icons import names_a_file, path_data_in
from rulewright.packs.manifest import check_id, entries, id_from, read_manifest
from rulewright.packs.resolving import Entry as PackEntry
from rulewright.packs.rulings import NOT_RULES
from rulewright.packs.shape import ShapeChecker, shipped_schema
from rulewright.packs.sources import VIRTUAL_ENVIRONMENT, YAML_ENDINGS, Sources, pack_file

__all__ = [
    "NOT_RULES",
    "VIRTUAL_ENVIRONMENT",
    "YAML_ENDINGS",
    "Change",
    "Content",
    "FileCache",
    "Manifest",
    "PackEntry",
    "ShapeChecker",
    "Sources",
    "check_id",
    "entries",
    "find_pack",
    "id_from",
    "line_up",
    "load_content",
    "names_a_file",
    "pack_file",
    "packs_below",
    "packs_of",
    "path_data_in",
    "read_manifest",
    "shipped_packs",
    "shipped_schema",
]
