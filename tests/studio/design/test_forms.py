"""The form generator, tried in a browser on everything that the schema and the shipped packs can give it."""

import json

import rulewright
from rulewright.language.reading import roles_of_kinds
from rulewright.packs.finding import shipped_packs
from rulewright.packs.tree import Map, Seq, to_plain, walk

DRAW_EACH = """async (text) => {
  const { Form } = await import("/static/design/form.js");
  const { Shapes } = await import("/static/design/shapes.js");
  const shapes = new Shapes(await (await fetch("/api/design/schema")).json());
  const everyKey = (schema) =>
    Object.fromEntries(Object.entries(schema.properties).map(([key, inner]) => [key, shapes.blankFor(inner)]));
  const words = Object.entries(shapes.definitions).filter(([, schema]) => schema.properties);
  const cases = text ? JSON.parse(text) : words.map(([name, schema]) => [name, everyKey(schema)]);
  return cases.map(([name, draft]) => {
    const host = { draft, shapes, own: {}, named: () => ({}), ownNames: () => [], schemaOfStat: () => false };
    const form = new Form(host).record(shapes.definitions[name], draft, []);
    const shown = [...form.querySelectorAll("input, textarea, select")].map((control) => control.value);
    const rows = [...form.querySelectorAll(":scope > .entry")].map((row) => row.dataset.path);
    return { name, shown, missing: Object.keys(draft).filter((key) => !rows.includes(key)) };
  });
}"""


def test_every_value_of_every_shipped_definition_has_a_control(page):
    cases = []
    for pack in shipped_packs():
        content = rulewright.load(pack).content
        for kind, role in roles_of_kinds(content).items():
            for name, definition in content.definitions.get(kind, {}).items():
                if content.history(kind, name)[-1].pack == pack:
                    cases.append((f"game.{name}" if kind == "game" else role, definition))
    page.goto("/")
    forms = page.evaluate(DRAW_EACH, json.dumps([(name, to_plain(definition)) for name, definition in cases]))
    for (name, definition), form in zip(cases, forms, strict=True):
        values = {str(value).lower() for _, value in walk(definition) if not isinstance(value, Map | Seq)}
        assert values - {shown.lower() for shown in form["shown"]} == set(), name


def test_every_field_of_every_word_can_be_added(page):
    page.goto("/")
    forms = page.evaluate(DRAW_EACH, "")
    assert "step.give" in [form["name"] for form in forms]
    assert [form for form in forms if form["missing"]] == []
