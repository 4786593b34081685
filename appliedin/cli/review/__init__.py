"""`appliedin review`: the open questions, then each application, one key a decision."""
