"""Builds zip files from text."""

from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

MOD = {
    "pack.yaml": "id: sent\nname: Sent by post\nrequires: [battleboardz]\n",
    "rules/héros.yaml": "classes: {paladin: {extends: knight, name: Paladin, letter: P, stats: {hp: 123}}}\n",
    "scenarios/one.yaml": """\
scenarios:
  - name: A paladin is hardy
    pieces: {a: {class: paladin, team: 1, at: a1}, b: {class: mage, team: 2, at: g7}}
    steps: [{expect: {pieces: {a: {hp: 123}}}}]
""",
}


def write_zip(path, files=MOD, spelt=lambda name: name, compression=ZIP_DEFLATED):
    with ZipFile(path, "w") as archive:
        for name, data in files.items():
            archive.writestr(name if isinstance(name, ZipInfo) else ZipInfo(spelt(name)), data, compression)
    return path
