"""Having the system's own scheduler call `appliedin run --discover`."""
