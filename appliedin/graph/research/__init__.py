"""The research subgraph, which makes the brief on an employer: plan, research, synthesize, validate."""
