"""Links of an API that is not in Korean: what its names suggest, and what it takes to confirm one."""

import json

import pytest

from kopa_env.edge.graph import GraphConfig
from kopa_env.edge.graph.feasibility import by_rules
from kopa_env.edge.graph.model import TRUSTED
from kopa_env.edge.graph.pipeline import learn
from kopa_env.edge.graph.service import Service
from kopa_env.edge.graph.signatures import signature_of
from kopa_env.env import open_registry
from kopa_env.specs.spec import Spec

PLATFORM = {"name": "own", "title": "Own", "base_url": "https://a.example", "dialect": "rest"}


def tool(name, path, fields, **params):
    params = {
        step[1:-1]: {"label": "The one to get", "required": True} for step in path.split("/") if "{" in step
    } | params
    described = {"name": name, "operation": "get", "description": "Gets them", "attested": "imported"}
    return described | {"wire": {"path": path}, "params": params, "fields": {field: field for field in fields.split()}}


def trusted(source, target):
    tools = Spec.model_validate({"format": 1, "platform": PLATFORM, "tools": [source, target]}).tools
    return [(c.bindings, c.inherited) for c in by_rules(*map(signature_of, tools), TRUSTED)]


@pytest.mark.parametrize(
    ("source", "fields", "target", "links"),
    [
        ("/parks", "id name", "/parks/{id}/trails", [({"id": "id"}, {})]),
        ("/parks", "id name", "/trails/{id}", []),
        ("/city_parks", "id", "/wild_parks/{id}", []),
        ("/parks", "id", "/visits/{parkId}", [({"parkId": "id"}, {})]),
        ("/trails", "id relationships.park.data.id", "/parks/{id}", [({"id": "relationships.park.data.id"}, {})]),
        ("/roads", "value", "/{roadId}/works", [({"roadId": "value"}, {})]),
        ("/parks/{id}/trails", "number", "/parks/{id}/trails/{number}", [({"number": "number"}, {"id": "id"})]),
    ],
)
def test_a_bare_name_is_that_of_its_own_thing(source, fields, target, links):
    assert trusted(tool("a", source, fields), tool("b", target, "x")) == links


def test_one_shared_id_makes_no_edge_and_the_run_ends_when_it_has_learnt(tmp_path):
    """Both lists call their key `gate_id`. Only one of the ponds' ids happens to be a gate's."""
    gates = [str(81000 + 37 * n) for n in range(8)]
    ponds = [gates[0], *(str(52000 + 37 * n) for n in range(2))]
    entities = {
        "gate": {"rows": 8, "columns": {"gate_id": gates}},
        "pond": {"rows": 3, "columns": {"gate_id": ponds}},
    }
    tools = [tool("own_gates", "/gates", "gate_id"), tool("own_ponds", "/ponds", "gate_id")]
    tools.append(tool("own_gate", "/gates/{gate_id}", "gate_id"))
    shown = {each["name"]: {"entity": each["name"][4:8]} for each in tools}
    (tmp_path / "model.yaml").write_text(json.dumps({"format": 1, "entities": entities, "tools": shown}))
    (spec := tmp_path / "spec.yaml").write_text(
        json.dumps({"format": 1, "platform": PLATFORM, "sandbox": "model.yaml", "tools": tools})
    )

    def sources(witnesses):
        service = Service(open_registry("sandbox", 0, [spec]), ["own"])
        graph = learn(tmp_path / f"{witnesses}.json", service, GraphConfig(paths=20, witnesses=witnesses), early=True)
        assert graph.rounds < 10
        return {edge.source for edge in graph.usable()}

    assert (sources(1), sources(3)) == ({"own_gates", "own_ponds"}, {"own_gates"})
