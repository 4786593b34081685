"""One module a node. Each changes the job and returns what it changed; none picks an edge."""
