"""The model lane: the only code that talks to an OpenAI-compatible server."""
