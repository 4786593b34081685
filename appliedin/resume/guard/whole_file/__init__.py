"""`resume check`: compares a resume that was rewritten anywhere else with the original."""
