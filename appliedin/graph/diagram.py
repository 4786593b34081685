"""The compiled graph as Mermaid."""

from appliedin.graph.builder import build
from appliedin.graph.edges import DIRECT_NODES, EDGES, STOPS
from appliedin.graph.research import builder as research
from appliedin.graph.research.edges import RESEARCH_EDGES

ROLES = {
    "model": (("score", "tailor", "critic", "synthesize"), "fill:#e4dcfb,stroke:#6d4fd1"),
    "tool": (
        ("screen", "rehearse", "render", "apply", "plan", "research", "validate"),
        "fill:#d9ecff,stroke:#2a6fb8",
    ),
    "human": (("ask",), "fill:#ffedc2,stroke:#b07800"),
    "stops": (STOPS, "fill:#e6e6e6,stroke:#666666"),
}
LOOP_STYLE = "stroke:#d9480f,stroke-width:2px"
_NAMES = {"__start__": "start", "stop": "skipped / closed / failed / queued"}


def mermaid() -> str:
    order = ["__start__", *EDGES, *STOPS]
    edges = [edge for edge in build().get_graph().edges if edge.target != "__end__"]
    edges.sort(key=lambda edge: (order.index(edge.source), order.index(edge.target)))
    lines = ["graph TD"]
    lines += [f'  {_id(name)}(["{_NAMES.get(name, name)}"])' for name in ("__start__", *STOPS)]
    lines += [f'  {_id(edge.source)} -->|"{edge.data}"| {edge.target}' for edge in edges]
    lines += _research_lines()
    lines += ["  classDef direct stroke-dasharray:5 3", f"  class {','.join(DIRECT_NODES)},ask direct"]
    for role, (names, style) in ROLES.items():
        lines += [f"  classDef {role} {style},color:#111111", f"  class {','.join(names)} {role}"]
    loops = [str(n) for n, edge in enumerate(edges) if order.index(edge.target) <= order.index(edge.source)]
    return "\n".join([*lines, f"  linkStyle {','.join(loops)} {LOOP_STYLE}"])


def _research_lines() -> list[str]:
    edges = [edge for edge in research.build().get_graph().edges if edge.source != "__start__"]
    edges.sort(key=lambda edge: (list(RESEARCH_EDGES).index(edge.source), edge.target))
    inner = [
        f'    {edge.source} -->|"{edge.data}"| {edge.target.replace("__end__", "brief")}' for edge in edges
    ]
    entry = '  rehearse -.->|"an essay on the employer"| plan'
    return ['  subgraph employer ["appliedin brief"]', '    brief(["brief"])', *inner, "  end", entry]


def _id(name: str) -> str:
    return name.strip("_")
