"""The inbox in a browser. It shows what the services know and calls them to act; it decides nothing."""
